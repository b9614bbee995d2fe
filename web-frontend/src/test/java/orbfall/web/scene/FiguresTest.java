package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.web.Shipped;
import orbfall.web.content.ContentFiles;
import orbfall.web.look.Looks;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What a figure's file can say. Each test gives the crate a figure of its own. */
class FiguresTest {
    private static final String BALL = "{'shape': 'ball', 'colour': '#ffffff', %s}";

    private static Looks withCrate(String figure) {
        String member = ("{'crate': " + figure + ",").replace('\'', '"');
        return new Looks(new ContentFiles(
                path -> path.equals("looks/hazards.json")
                        ? member + Shipped.text(path).substring(1)
                        : Shipped.text(path),
                () -> true));
    }

    private static Frame picture(Looks looks, String entities) {
        Frame frame = new Frame();
        new Scene(Shipped.strip("'entities': [" + entities + "]").world(), looks, new ViewOptions()).compose(frame, 1);
        return frame;
    }

    @Test
    void aRepeatedPartGoesRoundItsPoint() {
        String part = BALL.formatted(
                "'size': 1, 'at': [3, 5, 0], 'repeat': {'count': 3, 'turn': [0, 0, 90], 'about': [1, 5, 0]}");
        List<Vector3f> places = withCrate("{'parts': [" + part + "]}").figure("crate").parts().stream()
                .map(copy ->
                        copy.transform().getTranslation(new Vector3f()).round().add(0, 0, 0))
                .toList();

        assertThat(places).containsExactly(new Vector3f(3, 5, 0), new Vector3f(1, 7, 0), new Vector3f(-1, 5, 0));
    }

    @Test
    void aBeamLiesBetweenItsEndsAndGrowsWithItsFigure() {
        Looks looks = withCrate("{'parts': [], 'lamps': [{'colour': '#ffffff', 'halo': 1, 'beam': [3, 4, 0]}]}");
        Frame frame = picture(looks, "{'model': 'crate', 'at': [8, 1, 1], 'scale': 2}");
        // It is the third sprite, after the halo of the player's lantern and the player's shadow.
        float[] beam = Arrays.copyOfRange(frame.sprites.array(), 2 * Frame.SPRITE_FLOATS, 3 * Frame.SPRITE_FLOATS);

        float[] middleAndHalfLength = {11, 5, 1, 5};
        float[] headingSlopeAndWidth = {(float) Math.PI / 2, 0.8f, 0.4f};
        assertThat(beam).startsWith(middleAndHalfLength, within(1e-4f)).endsWith(headingSlopeAndWidth, within(1e-4f));
    }

    @Test
    void aGiantIsDrawnWhileItsFeetAreOutOfView() {
        Looks looks = withCrate("{'parts': [" + BALL.formatted("'size': 2, 'at': [-2, 0, 0]") + "]}");
        String crate = "{'model': 'crate', 'at': [29, 1, 1], 'scale': %d}";

        assertThat(picture(looks, crate.formatted(10)).instances.count(Shape.BALL))
                .isEqualTo(picture(looks, crate.formatted(1)).instances.count(Shape.BALL) + 1);
    }
}
