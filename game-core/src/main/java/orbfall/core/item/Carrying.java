package orbfall.core.item;

import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.lifecycle.Spawner;
import orbfall.core.model.Animation;
import orbfall.core.model.BodySpec;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Kind;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Taking a weapon in hand, lifting a friend, a corpse, a pot or a bomb overhead, and throwing either. */
public final class Carrying {
    /** In tiles, over level ground. */
    public static final double LONGEST_THROW = 4.2;

    /** In tiles. No farther than a jump, so that a friend cannot be thrown over a gap that guards something. */
    private static final double LONGEST_THROW_OF_FRIEND = 3;

    /** Units per tick. From overhead, this keeps a thing in the air for {@link #FLIGHT_TICKS}. */
    private static final double THROW_LIFT = 0.06;

    private static final int FLIGHT_TICKS = 20;

    /** A weapon leaves the hand nearly level. */
    private static final double WEAPON_LIFT = 0.03;

    private static final double HAND_HEIGHT = 0.55;

    private Carrying() {}

    public static boolean isLiftable(Entity thing) {
        BodySpec spec = thing.model.body();
        boolean isWhole = thing.death == null && !thing.isPlaying(Animation.EXPLODE);
        boolean isMadeForIt =
                spec.liftable() || thing.model.is(ItemMode.WEAPON) || (thing.isPlayer() && !thing.isBurdened());
        return thing.isPresent() && thing.isLoose() && !spec.fixed() && (thing.isCorpse() || (isMadeForIt && isWhole));
    }

    public static void lift(World world, Entity fighter, Entity thing) {
        hold(fighter, thing);
        if (thing.model.kind() == Kind.ITEM) {
            Pickups.notePickup(world, thing, fighter);
        }
    }

    /** Call as a fighter is admitted. */
    public static void arm(World world, Entity fighter) {
        String name = fighter.model.links().weapon();
        // Only a fighter is armed, and only with an item, or a model could spawn without end.
        if (fighter.model.isFighter() && !name.isEmpty() && world.model(name).is(ItemMode.WEAPON)) {
            Entity weapon = Lifecycle.spawn(world, "", world.model(name), fighter.position());
            if (weapon != null) {
                hold(fighter, weapon);
            }
        }
    }

    /** Throws what a fighter holds. A weapon flies at its own speed, and anything else so far. */
    public static void hurl(Entity fighter, double distance) {
        Entity thing = fighter.links.held;
        if (thing == null) {
            return;
        }
        Attachments.detach(thing);
        boolean isWeapon = thing.model.is(ItemMode.WEAPON);
        double range = thing.isPlayer() && thing.isAlive() ? Math.min(distance, LONGEST_THROW_OF_FRIEND) : distance;
        double speed = isWeapon ? thing.model.ai().speed() : range / FLIGHT_TICKS;
        Vector3dc facing = fighter.body.facing;
        Spawner.fling(thing, new Vector3d(facing.x() * speed, isWeapon ? WEAPON_LIFT : THROW_LIFT, facing.z() * speed));
        thing.body.facing.set(facing);
        thing.links.thrower = fighter;
        thing.playback.struck.clear();
    }

    private static void hold(Entity fighter, Entity thing) {
        double height = thing.model.is(ItemMode.WEAPON) ? HAND_HEIGHT : fighter.body.size.y();
        Attachments.attach(thing, fighter, new Vector3d(0, height, 0));
        thing.links.thrower = null;
        fighter.links.held = thing;
    }
}
