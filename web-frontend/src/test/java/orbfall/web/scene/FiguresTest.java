package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.session.Session;
import orbfall.render.Frame;
import orbfall.render.InstanceBatches;
import orbfall.render.Shape;
import orbfall.web.Shipped;
import orbfall.web.content.ContentFiles;
import orbfall.web.look.Looks;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    /** The ground is at 1. At a depth of 5 there is none. */
    @ParameterizedTest
    @CsvSource({"shut, 1.5, 1, 3.4", "open, 1.5, 0.7, 1.04", "open, 5, -1.36, 1.04"})
    void aGateIsDrawnOnlyALittleWayIntoTheGround(String state, double depth, float bottom, float top) {
        Looks looks =
                withCrate("{'stretches': true, 'parts': [" + BALL.formatted("'size': 1, 'at': [0, 0.5, 0]") + "]}");
        Session session = Shipped.strip(
                "'entities': [{'model': 'gate', 'look': 'crate', 'at': [8, 1, %s], 'when': 'open'}]".formatted(depth)
                        + ", 'triggers': [{'do': [{'setFlag': '%s'}]}]".formatted(state));
        for (int tick = 0; tick < 40; tick++) {
            session.tick(Input.NONE);
        }
        Frame frame = new Frame();
        new Scene(session.world(), looks, new ViewOptions()).compose(frame, 1);

        // The second row of an instance's matrix has its height and its middle.
        float[] balls = frame.instances.of(Shape.BALL).array();
        int last = (frame.instances.count(Shape.BALL) - 1) * InstanceBatches.INSTANCE_FLOATS;
        float height = balls[last + 5];
        float middle = balls[last + 7];
        assertThat(middle - height / 2).isCloseTo(bottom, within(0.01f));
        assertThat(middle + height / 2).isCloseTo(top, within(0.01f));
    }

    @Test
    void aGiantIsDrawnWhileItsFeetAreOutOfView() {
        Looks looks = withCrate("{'parts': [" + BALL.formatted("'size': 2, 'at': [-2, 0, 0]") + "]}");
        String crate = "{'model': 'crate', 'at': [29, 1, 1], 'scale': %d}";

        assertThat(picture(looks, crate.formatted(10)).instances.count(Shape.BALL))
                .isEqualTo(picture(looks, crate.formatted(1)).instances.count(Shape.BALL) + 1);
    }
}
