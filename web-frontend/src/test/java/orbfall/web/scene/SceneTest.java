package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import orbfall.core.bot.Bot;
import orbfall.core.bot.Skill;
import orbfall.core.input.Input;
import orbfall.core.level.Realm;
import orbfall.core.level.Theme;
import orbfall.core.model.Catalog;
import orbfall.core.model.Model;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;
import orbfall.core.world.Body;
import orbfall.render.Frame;
import orbfall.web.look.Figure;
import orbfall.web.look.Looks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTest {
    private static final Catalog BUILT_IN = BundledContent.catalog();
    private static final Looks LOOKS = new Looks(SceneTest::content);

    private static String content(String path) {
        try {
            return Files.readString(Path.of("../static/content", path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Session flatRoom(int side) {
        String rows = String.join(",", Collections.nCopies(side, '"' + "2".repeat(side) + '"'));
        String level = "{\"format\":\"orbfall-level\",\"version\":1,\"start\":[%d,1,%d],\"terrain\":[%s]}";
        return Session.ofLevel(level.formatted(side / 2, side / 2, rows), "flat", BUILT_IN, 0, Realm.MAIN);
    }

    @Test
    void everyModelHasAFigureWithAClipForEachOfItsAnimations() {
        for (Model model : BUILT_IN.all()) {
            Figure figure = LOOKS.figure(model.look());
            assertThat(figure.parts()).as(model.name()).isNotEmpty();
            assertThat(figure.clips().keySet())
                    .as(model.name())
                    .containsAll(model.animations().keySet());
        }
    }

    @ParameterizedTest
    @EnumSource(Theme.class)
    void everyThemeHasAPalette(Theme theme) {
        assertThat(LOOKS.palette(theme).rock()).hasSizeGreaterThan(1);
    }

    @Test
    void aFrameBetweenTwoTicksShowsThePlayerBetweenTwoPlaces() {
        Session session = flatRoom(20);
        for (int tick = 0; tick < 10; tick++) {
            session.tick(Input.move(1, 0));
        }
        Scene scene = new Scene(session.world(), LOOKS);
        Body body = session.world().player.body;
        assertThat(shadowX(scene, 0)).isCloseTo(body.previous.x, within(1e-4));
        assertThat(shadowX(scene, 0.5f))
                .isCloseTo((body.previous.x + body.position().x()) / 2, within(1e-4));
        assertThat(shadowX(scene, 1)).isCloseTo(body.position().x(), within(1e-4));
    }

    @Test
    void onlyTheLandNearTheCameraIsBuilt() {
        Frame frame = new Frame();
        new Scene(flatRoom(512).world(), LOOKS).compose(frame, 1, 16f / 9);
        assertThat(frame.solids).hasSizeBetween(4, 12);
    }

    @Test
    void watchingAGameDoesNotChangeIt() {
        assertThat(playFirstRoom(true)).isEqualTo(playFirstRoom(false));
    }

    private static String playFirstRoom(boolean watched) {
        Session session = Session.ofLevel(BundledContent.room(Session.FIRST_ROOM), "room", BUILT_IN, 0, Realm.MAIN);
        Scene scene = new Scene(session.world(), LOOKS);
        Bot bot = new Bot(Skill.BLUNT, 0);
        Frame frame = new Frame();
        for (int tick = 0; tick < 700; tick++) {
            session.tick(bot.next(session.world()));
            if (watched) {
                scene.tick();
                scene.observe(session.events());
                scene.compose(frame, 0.5f, 1);
            }
            session.events().clear();
        }
        return session.world().hash();
    }

    /** The player's round shadow is the second sprite, after the lantern's halo. */
    private static double shadowX(Scene scene, float between) {
        Frame frame = new Frame();
        scene.compose(frame, between, 1);
        return frame.sprites.array()[Frame.SPRITE_FLOATS];
    }
}
