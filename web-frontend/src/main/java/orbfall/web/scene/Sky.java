package orbfall.web.scene;

import orbfall.core.level.Realm;
import orbfall.core.math.Scalars;
import orbfall.core.world.World;
import orbfall.render.Atmosphere;
import orbfall.render.Frame;
import orbfall.web.look.Looks;
import orbfall.web.look.ThemeEnvironment;
import orbfall.web.scene.effect.WeatherParticles;

/**
 * The sky and weather of the world that the player is in. On a bridge between two worlds, it blends from one to the
 * other.
 */
final class Sky {
    private static final float TURNING_TICKS = 150;

    private final World world;
    private final Looks looks;
    private final Realm home;
    private final ThemeEnvironment near;
    private final WeatherParticles weatherParticles = new WeatherParticles();
    private ThemeEnvironment far;

    /** From 0, under the sky that the room begins in, to 1, under the other. */
    private float turned;

    Sky(World world, Looks looks) {
        this.world = world;
        this.looks = looks;
        home = world.level.realmAt(world.level.start());
        near = looks.palette(world.staging.theme, home).climate();
        far = near;
    }

    void tick() {
        Realm realm = world.level.realmAt(world.players.leader().entity.position());
        boolean isHome = realm.name().equals(home.name());
        if (!isHome && turned == 0) {
            far = looks.palette(world.staging.theme, realm).climate();
        }
        turned = (float) Scalars.approach(turned, isHome ? 0 : 1, 1 / TURNING_TICKS);
    }

    Atmosphere atmosphere() {
        return turned == 0 ? near.atmosphere() : near.atmosphere().toward(far.atmosphere(), turned);
    }

    void drawWeather(Frame frame) {
        near.weather().forEach(weather -> weatherParticles.draw(frame, weather, 1 - turned));
        far.weather().forEach(weather -> weatherParticles.draw(frame, weather, turned));
    }
}
