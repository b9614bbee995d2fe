package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.input.Input;
import orbfall.core.session.Session;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.web.Shipped;
import orbfall.web.look.Looks;
import org.junit.jupiter.api.Test;

class LeashTest {
    private static final Looks LOOKS = new Looks(Shipped.FILES);

    @Test
    void aFigureWithALeashHasALineToASummonAndNoneToWhatItMerelySpawned() {
        assertThat(cylinders("great_mender", true)).isGreaterThan(cylinders("great_mender", false));
    }

    @Test
    void aFigureWithoutOneHasNoLines() {
        assertThat(cylinders("mender", true)).isEqualTo(cylinders("mender", false));
    }

    private static int cylinders(String look, boolean summons) {
        Session session = Shipped.strip(
                "'entities': [{'model': 'dummy', 'look': '%s', 'at': [8, 1, 1.5], 'onInit': [{'spawn': 'dummy', 'summon': %s}]}]"
                        .formatted(look, summons));
        session.tick(Input.NONE);
        Frame frame = new Frame();
        new Scene(session.world(), LOOKS, new ViewOptions()).compose(frame, 1);
        return frame.instances.count(Shape.CYLINDER);
    }
}
