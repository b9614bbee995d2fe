package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import orbfall.core.json.Json;
import orbfall.core.session.Session;
import orbfall.core.world.Player;
import orbfall.render.Frame;
import orbfall.render.ScreenFade;
import orbfall.web.Shipped;
import orbfall.web.content.ContentFiles;
import orbfall.web.look.Looks;
import orbfall.web.look.Seat;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What the picture shows of several players. */
class SeveralPlayersTest {
    private static final Looks LOOKS = new Looks(Shipped.FILES);

    /** As in {@code Sprite}. */
    private static final int BADGE = 12;

    private final Session session =
            Shipped.strip("'hazards': [{'type': 'spikes', 'min': [9, 1, 0], 'max': [11, 2, 3]}]");
    private final Scene scene = new Scene(session.world(), LOOKS, new ViewOptions());
    private final Frame frame = new Frame();

    private Player player(int seat) {
        return session.world().players.inSeat(seat);
    }

    /** Returns whether the iris began to shut. */
    private boolean play(int ticks) {
        boolean hasFaded = false;
        for (int tick = 0; tick < ticks; tick++) {
            session.tick(List.of());
            scene.tick();
            scene.observe(session.events());
            session.events().clear();
            scene.compose(frame, 1);
            hasFaded |= frame.screenFade.iris != ScreenFade.OPEN;
        }
        return hasFaded;
    }

    /** Where each badge is in the picture, from -1 to 1. */
    private List<Vector3f> badges() {
        List<Vector3f> places = new ArrayList<>();
        float[] sprites = frame.marks.array();
        for (int i = 0; i < frame.marks.size(); i += Frame.SPRITE_FLOATS) {
            if (sprites[i + 8] == BADGE) {
                places.add(frame.camera.viewProjection.transformProject(
                        new Vector3f(sprites[i], sprites[i + 1], sprites[i + 2])));
            }
        }
        return places;
    }

    @Test
    void eachSeatHasAFigureAColourAndAShapeOfItsOwn() {
        List<Seat> seats = IntStream.range(0, Player.MOST).mapToObj(LOOKS::seat).toList();

        assertThat(seats).extracting(Seat::colour).doesNotHaveDuplicates();
        assertThat(seats).extracting(Seat::marker).doesNotHaveDuplicates();
        assertThat(IntStream.range(0, Player.MOST).mapToObj(seat -> LOOKS.playerFigure("wick", seat, false)))
                .doesNotHaveDuplicates()
                .allMatch(figure -> figure.clips() == LOOKS.figure("wick").clips());
        assertThat(LOOKS.playerFigure("wick", 0, true)).isSameAs(LOOKS.figure("wick"));
    }

    @Test
    void aFriendLooksLikeWickUntilTheirFigureHasCome() {
        Looks early = new Looks(new ContentFiles(Shipped::text, () -> false));

        assertThat(early.playerFigure("wick", 2, false)).isSameAs(early.figure("wick"));
    }

    @Test
    void aPlayerBeyondThePictureHasTheirBadgeAtItsEdge() {
        play(1);
        assertThat(badges()).as("alone").isEmpty();

        session.join();
        play(60);
        player(1).entity.body.place(new Vector3d(200, -30, 90));
        for (int tick = 0; tick < 90; tick++) {
            play(1);
            assertThat(badges()).hasSize(2).allMatch(at -> Math.abs(at.x) < 0.95 && Math.abs(at.y) < 0.95);
        }
    }

    @Test
    void thePictureDarkensOnlyWhenNobodyIsLeftStanding() {
        session.join();
        play(60);
        player(0).entity.body.place(new Vector3d(10, 1, 1.5));
        assertThat(play(200)).as("a fall beside a friend").isFalse();

        knockOut("player");
        player(1).entity.body.place(new Vector3d(2, 1, 1.5));
        play(120);
        assertThat(frame.screenFade.gloom).as("one is down").isZero();

        player(1).entity.body.place(new Vector3d(10, 1, 1.5));
        assertThat(play(80)).as("the last one's fall").isTrue();

        play(10);
        knockOut("player2");
        play(30);
        assertThat(frame.screenFade.gloom).as("all are down").isPositive();
    }

    private void knockOut(String id) {
        session.call(Json.object().put("call", "kill").put("id", id));
    }
}
