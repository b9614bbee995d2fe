package orbfall.core.control;

import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.model.Kind;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.NearestSearch;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** How each kind of enemy fights, once it has noticed the player and is free to act. */
final class EnemyTactics {
    /** A player this much higher or lower is out of reach. */
    private static final double HEIGHT_IN_REACH = 0.9;

    /** The share of its range inside which one that fights from afar gives ground. */
    private static final double TOO_CLOSE = 0.5;

    /** From this near, a rider without a mount swings. */
    private static final double ARMS_LENGTH = 1.35;

    private final Navigation navigation;
    private final AttackTurns turns;
    private final NearestSearch search;

    EnemyTactics(World world, Navigation navigation, AttackTurns turns) {
        search = new NearestSearch(world.deadGrid, world.budget);
        this.navigation = navigation;
        this.turns = turns;
    }

    void melee(Entity enemy, Entity player, double range) {
        Entity weapon = enemy.weapon();
        if (distance(enemy, player) > range || (!isLevelWith(enemy, player) && player.body.grounded)) {
            navigation.chase(enemy, player);
        } else if (isLevelWith(enemy, player) && weapon != null && weapon.model.animation(Animation.WIELD) != null) {
            turns.attack(enemy, player, Animation.WIELD);
        } else if (isLevelWith(enemy, player)) {
            turns.attack(enemy, player);
        }
    }

    @OnDemand(Part.REST)
    void ranged(Entity enemy, Entity player) {
        if (keepRange(enemy, player)) {
            turns.attack(enemy, player);
        }
    }

    @OnDemand(Part.REST)
    void charge(Entity enemy, Entity player) {
        if (enemy.links.mount == null) {
            melee(enemy, player, ARMS_LENGTH);
        } else if (!isLevelWith(enemy, player) && player.body.grounded) {
            navigation.chase(enemy, player);
        } else if (keepRange(enemy, player)) {
            turns.attack(enemy, player, Animation.CHARGE);
        }
    }

    @OnDemand(Part.REST)
    void mend(Entity enemy, Entity player) {
        double range = enemy.model.ai().range();
        Entity corpse = nearestCorpse(enemy);
        if (corpse != null && turns.isRested(enemy) && distance(enemy, corpse) <= range) {
            turns.attack(enemy, corpse);
        } else if (distance(enemy, player) < range * TOO_CLOSE) {
            navigation.retreat(enemy, player.position());
        } else if (corpse != null && distance(enemy, corpse) > range) {
            navigation.chase(enemy, corpse);
        } else {
            Navigation.turnTo(enemy, player.position());
        }
    }

    /** Circles at its range, drawn in or out by how far off that it is. */
    @OnDemand(Part.REST)
    void swoop(Entity enemy, Entity player) {
        double distance = distance(enemy, player) + 1e-9;
        double off = Scalars.clamp(distance - enemy.model.ai().range(), -1, 3);
        if (off < 0.5 && turns.isRested(enemy)) {
            turns.attack(enemy, player);
        }
        if (enemy.vitals.stance == CombatState.READY) {
            double inX = (player.position().x() - enemy.position().x()) / distance;
            double inZ = (player.position().z() - enemy.position().z()) / distance;
            enemy.body.face(inX * off - inZ, inZ * off + inX);
            Navigation.advance(enemy, 1);
        }
    }

    /** Moves to where it has a clear line from a safe distance, and says whether it is there. */
    private boolean keepRange(Entity enemy, Entity player) {
        double distance = distance(enemy, player);
        double range = enemy.model.ai().range();
        if (distance > range || !navigation.sees(enemy, player.position())) {
            navigation.chase(enemy, player);
            return false;
        }
        return turns.isRested(enemy) || distance > range * TOO_CLOSE || !navigation.retreat(enemy, player.position());
    }

    /** One that the player has picked up is out of a mender's reach. */
    private @Nullable Entity nearestCorpse(Entity enemy) {
        double sight = enemy.model.ai().sight();
        search.area.setAt(enemy.position()).grow(sight, sight, sight);
        return search.nearest(
                enemy.position(),
                sight,
                other -> other.isCorpse() && other.body.grounded && other.model.kind() == Kind.ENEMY);
    }

    private static boolean isLevelWith(Entity enemy, Entity player) {
        return Math.abs(player.position().y() - enemy.position().y()) <= HEIGHT_IN_REACH;
    }

    private static double distance(Entity a, Entity b) {
        return Scalars.flatDistance(a.position(), b.position());
    }
}
