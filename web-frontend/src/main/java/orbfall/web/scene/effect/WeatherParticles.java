package orbfall.web.scene.effect;

import orbfall.core.json.Words;
import orbfall.core.look.Weather;
import orbfall.core.math.Rng;
import orbfall.render.FastTrig;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the weather around the camera's focus. Each speck's place follows from the time, so it holds no state. */
public final class WeatherParticles {
    // The box that the specks fill. One that leaves it comes in at the other side.
    private static final float SPAN = 32;
    private static final float HEIGHT = 12;

    private final Vector3f at = new Vector3f();

    /** {@code share} is of its specks, from 0 to 1. */
    public void draw(Frame frame, Weather weather, float share) {
        Rng random = new Rng(weather.count());
        Vector3f focus = frame.camera.focus;
        Vector3fc wind = weather.wind();
        Sprite sprite = Words.constant(Sprite.values(), weather.sprite());
        double slant = Math.atan2(wind.x(), wind.y());
        for (int i = 0; i < weather.count() * share; i++) {
            double time = frame.seconds * random.between(0.7, 1.3);
            double sway = weather.wander() * FastTrig.sin((float) time * 0.9f + i);
            at.x = wrap(random.next() * SPAN + time * wind.x() + sway, focus.x, SPAN);
            at.y = wrap(random.next() * HEIGHT + time * wind.y() + 0.5 * sway, focus.y + HEIGHT / 6, HEIGHT);
            at.z = wrap(random.next() * SPAN + time * wind.z(), focus.z, SPAN);

            // It fades toward the top and the bottom, where it would otherwise be seen to come and go.
            float depth = Math.min(1, (HEIGHT / 2 - Math.abs(at.y - focus.y - HEIGHT / 6)) / 1.5f);
            float shine = 1 - weather.twinkle() * (0.5f + 0.5f * FastTrig.sin((float) time * 2 + i));
            float size = weather.size() * (float) random.between(0.7, 1.2);
            float lean = (float) (slant + sway * 2);
            frame.addSprite(sprite, at, size, weather.colour(), weather.opacity() * depth * shine, lean, 0);
            frame.narrowLastSprite(weather.thinness());
        }
    }

    private static float wrap(double place, float centre, float span) {
        return (float) (place - span * Math.floor((place - centre) / span + 0.5));
    }
}
