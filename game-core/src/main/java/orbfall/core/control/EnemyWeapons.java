package orbfall.core.control;

import orbfall.core.item.Carrying;
import orbfall.core.level.Terrain;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.world.Entity;
import orbfall.core.world.NearestSearch;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** How an enemy comes by a weapon, and what it does with one. */
final class EnemyWeapons {
    // How far it goes for a weapon: before it has noticed the player, and after.
    private static final double IDLE_SEARCH = 1.5;
    private static final double ALERT_SEARCH = 4;

    private static final double GRASP = 0.9;

    // The distances between which it throws.
    private static final double NEAREST_THROW = 2.8;
    private static final double FARTHEST_THROW = 5.5;

    private final World world;
    private final Navigation navigation;
    private final AttackTurns turns;
    private final NearestSearch search;

    EnemyWeapons(World world, Navigation navigation, AttackTurns turns) {
        this.world = world;
        search = new NearestSearch(world.weaponGrid, world.budget);
        this.navigation = navigation;
        this.turns = turns;
    }

    /** Says whether the enemy is busy fetching a weapon. */
    boolean fetch(Entity enemy, Entity player) {
        if (!enemy.model.ai().picksUpWeapons()
                || enemy.links.held != null
                || !enemy.body.grounded
                || world.weaponGrid.isEmpty()) {
            return false;
        }
        double toPlayer = Scalars.flatDistance(enemy.position(), player.position());
        Entity weapon = nearestWeapon(enemy, enemy.ai.alert ? Math.min(ALERT_SEARCH, toPlayer) : IDLE_SEARCH);
        if (weapon == null) {
            return false;
        }
        if (Scalars.flatDistance(enemy.position(), weapon.position()) > GRASP) {
            return navigation.chase(enemy, weapon);
        }
        Carrying.lift(world, enemy, weapon);
        enemy.ai.attacks = 0;
        return true;
    }

    /** Throws what cannot be swung, and anything at a player who backs off after a swing. Says whether it means to. */
    boolean hurl(Entity enemy, Entity player) {
        Entity weapon = enemy.weapon();
        if (weapon == null || enemy.model.animation(Animation.THROW) == null) {
            return false;
        }
        double distance = Scalars.flatDistance(enemy.position(), player.position());
        boolean canSwing = weapon.model.animation(Animation.WIELD) != null;
        boolean wantsTo = !canSwing || (enemy.ai.attacks > 0 && distance > NEAREST_THROW && turns.isRested(enemy));
        if (wantsTo && distance < FARTHEST_THROW && navigation.sees(enemy, player.position())) {
            turns.attack(enemy, player, Animation.THROW);
            return true;
        }
        return false;
    }

    private @Nullable Entity nearestWeapon(Entity enemy, double range) {
        search.area.setAt(enemy.position()).grow(range, Terrain.STEP, range);
        return search.nearest(enemy.position(), range, thing -> thing.body.grounded && Carrying.isLiftable(thing));
    }
}
