package orbfall.core.hazard;

import orbfall.core.combat.Freezing;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.model.Gift;
import orbfall.core.model.IceSpec;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Model;
import orbfall.core.model.Roles;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** The ice that icicles leave on water. A platform is an ordinary solid, steered from here. */
public final class IcePlatforms {
    /** In ticks, before any gift. */
    private static final int USUAL_TIME = 1000;

    /** How far its top stands out of the water. */
    private static final double FREEBOARD = 0.15;

    private final World world;

    public IcePlatforms(World world) {
        this.world = world;
    }

    /** Uses up an icicle that has entered a liquid. */
    void freeze(Hazard liquid, Entity icicle) {
        Freezing.shatter(world, icicle, KillTrigger.SUICIDE);
        IceSpec ice = liquid.spec.ice();
        if (!ice.forms() || liquid.frozenAt == world.run.tick) {
            return;
        }
        Model model = world.model(Roles.FROZEN_WATER);
        Vector3d at = new Vector3d(icicle.position());
        at.y = liquid.box.maxY + FREEBOARD - model.body().size().y();
        Entity platform = Lifecycle.spawn(world, "", model, at);
        if (platform == null) {
            return;
        }
        int usual = USUAL_TIME + (int) world.gifts.total(Gift.ICE_TICKS);
        platform.fixture.iceTicksLeft = ice.freezeTime() > 0 ? ice.freezeTime() : usual;
        platform.body.ignoresHolds = liquid.spec.timing().alwaysActive();
        liquid.frozenAt = world.run.tick;
        liquid.platforms.add(platform);
        if (liquid.platforms.size() > ice.platformLimit()) {
            Freezing.shatter(world, liquid.platforms.remove(0), KillTrigger.SUICIDE);
        }
    }

    /** Runs under a hold too, for the hazards that are always active. */
    public void tick(boolean held) {
        for (int i = 0; i < world.hazards.size(); i++) {
            Hazard liquid = world.hazards.get(i);
            for (int j = liquid.platforms.size() - 1; j >= 0; j--) {
                Entity platform = liquid.platforms.get(j);
                if (!held || platform.body.ignoresHolds) {
                    drift(liquid, platform);
                }
                if (platform.isKilled()) {
                    liquid.platforms.remove(j);
                }
            }
        }
    }

    private void drift(Hazard liquid, Entity platform) {
        IceSpec ice = liquid.spec.ice();
        platform.body.velocity.set(ice.riverAmount()).fma(ice.parentedToMap() ? 0 : 1, liquid.moved);
        if (--platform.fixture.iceTicksLeft <= 0) {
            Freezing.shatter(world, platform, KillTrigger.LIFESPAN);
        } else if (ice.riverAmount().lengthSquared() > 0 && !liquid.box.overlapsFromAbove(platform.body.box)) {
            // The river has carried it over the falls.
            Freezing.shatter(world, platform, KillTrigger.SUICIDE);
        }
    }
}
