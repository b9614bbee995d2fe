package orbfall.core.control;

import orbfall.core.event.EventType;
import orbfall.core.hazard.Footing;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.model.Behaviour;
import orbfall.core.world.Entity;
import orbfall.core.world.Mind;
import orbfall.core.world.Stance;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Decides what each enemy does: notice the player, close in, and take its turn to attack. */
public final class EnemyControl {
    /** More than this at once cannot be read, let alone dodged. */
    private static final int MOST_ATTACKERS = 2;

    /** The pause between noticing the player and the first swing. */
    private static final int STARTLE_TICKS = 30;

    /** An alert enemy loses interest at this multiple of its sight. */
    private static final double PERSISTENCE = 2;

    /** A player this much higher or lower is out of a swing's reach. */
    private static final double HEIGHT_IN_REACH = 0.9;

    private final World world;
    private final Pursuit pursuit;
    private int attackers;

    public EnemyControl(World world, Footing footing) {
        this.world = world;
        pursuit = new Pursuit(world, footing);
    }

    public void tick() {
        attackers = 0;
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            attackers += thinks(entity) && entity.vitals.stance == Stance.ATTACKING ? 1 : 0;
        }
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            if (thinks(entity) && entity.isAwake() && entity.vitals.stance == Stance.READY) {
                think(entity);
            }
        }
    }

    private static boolean thinks(Entity entity) {
        return entity.model.temper().behaviour() != Behaviour.NONE && entity.isAlive() && entity.isPresent();
    }

    private void think(Entity enemy) {
        double distance = Scalars.flatDistance(enemy.position(), world.player.position());
        watch(enemy, distance);
        if (enemy.mind.alert && enemy.body.grounded) {
            if (distance > enemy.model.temper().range()) {
                pursuit.chase(enemy);
            } else if (attack(enemy)) {
                return;
            }
        }
        Moves.animate(enemy);
    }

    private void watch(Entity enemy, double distance) {
        Mind mind = enemy.mind;
        boolean wasAlert = mind.alert;
        mind.alert = world.player.isAlive() && distance <= enemy.model.temper().sight() * (wasAlert ? PERSISTENCE : 1);
        if (mind.alert && !wasAlert) {
            mind.restsUntil = world.age + STARTLE_TICKS;
            world.emit(EventType.NOTICED, enemy);
        }
    }

    private boolean attack(Entity enemy) {
        Vector3dc target = world.player.position();
        enemy.body.face(target);
        if (world.age < enemy.mind.restsUntil
                || attackers >= MOST_ATTACKERS
                || Math.abs(target.y() - enemy.position().y()) > HEIGHT_IN_REACH
                || !Moves.attack(enemy, Animation.ATTACK)) {
            return false;
        }
        attackers++;
        enemy.mind.restsUntil = world.age
                + enemy.timeline.animation.ticks()
                + enemy.model.temper().rest();
        return true;
    }
}
