package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.model.KillTrigger;
import orbfall.core.session.Session;
import orbfall.render.Frame;
import orbfall.render.InstanceBatches;
import orbfall.render.Shape;
import orbfall.web.Shipped;
import orbfall.web.look.FigurePart;
import orbfall.web.look.Looks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MomentsTest {
    private static final Looks LOOKS = new Looks(Shipped.FILES);

    /** These have no place in the room: the HUD or a badge shows them, or they are for hosts. */
    private static final Set<EventType> PLACELESS = EnumSet.of(
            EventType.HAZARD,
            EventType.NOTICED,
            EventType.SIGNAL,
            EventType.SOUND,
            EventType.ROOM,
            EventType.FINISHED,
            EventType.ERROR,
            EventType.SPOKE);

    private final ViewOptions viewOptions = new ViewOptions();
    private final Frame frame = new Frame();

    @ParameterizedTest
    @EnumSource(EventType.class)
    void everyEventThatHasAPlaceIsSeenThere(EventType type) {
        Session session = Shipped.strip("'triggers': [{'do': [{'spawn': 'dummy', 'at': [9, 1, 1]}]}]");
        session.tick(Input.NONE);
        Scene scene = new Scene(session.world(), LOOKS, viewOptions);
        int before = pieces(scene);
        session.events().clear();

        Event event = session.world().emit(type, session.world().entities.find("#1"));
        event.damage = 1;
        event.trigger = KillTrigger.LIFESPAN;
        event.sound = "hurt";
        scene.observe(session.events());

        assertThat(pieces(scene) > before).isEqualTo(!PLACELESS.contains(type));
    }

    /** The player is struck, blinks and dies; or a dummy is struck as fast as a knife can, and dies blinking. */
    @ParameterizedTest
    @ValueSource(strings = {"player", "victim"})
    void nothingFlashesMoreThanThreeTimesASecond(String id) {
        Session session =
                Shipped.strip("'models': {'wick': {'extends': 'wick', 'health': 30, 'deathConfig': 'default'}},"
                        + "'entities': [{'id': 'victim', 'model': 'dummy', 'health': 30, 'at': [8, 1, 1]}]");
        Scene scene = new Scene(session.world(), LOOKS, viewOptions);
        List<Float> glow = new ArrayList<>();
        for (int tick = 0; tick < 330; tick++) {
            if (tick % 7 == 0) {
                session.call(Json.object().put("call", "damage").put("id", id).put("amount", 1));
            }
            show(session, scene, Input.NONE);
            glow.add(totalGlow());
        }
        List<Integer> flashes = new ArrayList<>();
        for (int tick = 2; tick < glow.size(); tick++) {
            if (glow.get(tick) > glow.get(tick - 1) + 0.01 && glow.get(tick - 1) <= glow.get(tick - 2) + 0.01) {
                flashes.add(tick);
            }
        }

        assertThat(flashes).hasSizeGreaterThan(10);
        for (int i = 3; i < flashes.size(); i++) {
            assertThat(flashes.get(i) - flashes.get(i - 3))
                    .as("ticks over four of %s", flashes)
                    .isGreaterThan(60);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void takingAnOrbClosesInUnlessMotionIsReduced(boolean isCalm) {
        viewOptions.isCalm = isCalm;
        Session session = Shipped.strip("'entities': [{'model': 'orb', 'at': [5.5, 1, 1.5]}]");
        Scene scene = new Scene(session.world(), LOOKS, viewOptions);

        for (int tick = 0; tick < 80; tick++) {
            show(session, scene, Input.NONE);
        }

        assertThat(frame.camera.distance).isCloseTo(isCalm ? 30 : 17.5f, within(0.5f));
    }

    @Test
    void anOrbHasAnotherShapeInEachWorld() {
        assertThat(Stream.of(0, 128, 256)
                        .map(Shipped.CONTENT.game.realms()::ofOrb)
                        .map(realm -> LOOKS.figure("orb", realm).parts().stream()
                                .map(FigurePart::shape)
                                .toList()))
                .doesNotHaveDuplicates();
    }

    private void show(Session session, Scene scene, Input input) {
        session.tick(input);
        scene.tick();
        scene.observe(session.events());
        session.events().clear();
        scene.compose(frame, 1);
    }

    private int pieces(Scene scene) {
        scene.compose(frame, 1);
        return frame.sprites.size()
                + frame.marks.size()
                + Stream.of(Shape.values()).mapToInt(frame.instances::count).sum();
    }

    private float totalGlow() {
        float total = 0;
        for (Shape shape : Shape.values()) {
            for (int i = 1; i <= frame.instances.count(shape); i++) {
                total += frame.instances.of(shape).array()[i * InstanceBatches.INSTANCE_FLOATS - 1];
            }
        }
        return total;
    }
}
