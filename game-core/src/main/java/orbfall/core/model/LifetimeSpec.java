package orbfall.core.model;

import orbfall.core.json.Field;
import org.jspecify.annotations.Nullable;

/**
 * How a model comes and goes, other than by blows.
 *
 * @param dropIn the height above its place from which it falls in; 0 to appear there
 * @param ticks how long it lasts; 0 for no limit
 * @param fuse ticks until a bomb goes off
 * @param offscreenKill how far past the room's bounds it may go
 * @param autokill ends with its animation
 * @param removeOnHit ends when it hits an entity or a wall; null leaves that to its mode
 * @param spawnOverride ends every earlier entity of its model
 * @param flyAway an obstacle that sails out of the room when broken
 */
public record LifetimeSpec(
        Subtype subtype,
        double dropIn,
        int ticks,
        int fuse,
        double offscreenKill,
        boolean autokill,
        @Nullable Boolean removeOnHit,
        boolean spawnOverride,
        boolean flyAway) {
    /** The things that have a kill trigger, or a rule, of their own. */
    public enum Subtype {
        NONE,
        STAR,
        STEAM,
        TEXT,
        ICICLE,
        BOOMERANG
    }

    static final LifetimeSpec DEFAULT = new LifetimeSpec(Subtype.NONE, 0, 0, 90, 10, false, null, false, false);

    LifetimeSpec read(Field model) {
        Field onHit = model.get("removeOnHit");
        return new LifetimeSpec(
                model.get("subtype").choice(Subtype.values(), subtype),
                model.get("dropIn").number(dropIn, 0, 100),
                model.get("lifetime").count(ticks),
                model.get("fuse").count(fuse),
                model.get("offscreenKill").number(offscreenKill, 0, 1000),
                model.get("autokill").flag(autokill),
                onHit.isPresent() ? Boolean.valueOf(onHit.flag(false)) : removeOnHit,
                model.get("spawnOverride").flag(spawnOverride),
                model.get("flyAway").flag(flyAway));
    }
}
