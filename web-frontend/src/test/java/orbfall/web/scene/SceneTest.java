package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import orbfall.core.Share;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.level.Content;
import orbfall.core.model.ItemMode;
import orbfall.core.model.LifetimeSpec;
import orbfall.core.model.Model;
import orbfall.core.session.GameSnapshot;
import orbfall.core.session.Session;
import orbfall.core.world.Body;
import orbfall.render.Frame;
import orbfall.render.Mesh;
import orbfall.web.Shipped;
import orbfall.web.look.Figure;
import orbfall.web.look.Looks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

class SceneTest {
    private static final Content CONTENT = Shipped.CONTENT;
    static final Set<String> THEMES = Shipped.CONTENT.catalog.names.assets().themeNames();
    private static final Looks LOOKS = new Looks(Shipped.FILES);

    private static Session flatRoom(int side) {
        String rows = String.join(",", Collections.nCopies(side, '"' + "2".repeat(side) + '"'));
        String level = "{\"format\":\"orbfall-level\",\"version\":1,\"start\":[%d,1,%d],\"terrain\":[%s]}";
        return Shipped.start(level.formatted(side / 2, side / 2, rows));
    }

    static List<String> rooms() {
        return CONTENT.rooms;
    }

    @Test
    void everyModelHasAFigureWithAClipForEachOfItsAnimations() {
        for (Model model : CONTENT.catalog.all()) {
            Figure figure = LOOKS.figure(model.look());
            boolean isWords = model.lifetime().subtype() == LifetimeSpec.Subtype.TEXT;
            assertThat(isWords || figure.trail() != null || !figure.parts().isEmpty())
                    .as(model.name() + " can be seen")
                    .isTrue();
            // A weapon's animations are played by whoever holds it.
            Set<String> clips = new LinkedHashSet<>(figure.clips().keySet());
            if (model.is(ItemMode.WEAPON)) {
                clips.addAll(LOOKS.figure("wick").clips().keySet());
                clips.addAll(LOOKS.figure("sentry").clips().keySet());
            }
            assertThat(clips).as(model.name()).containsAll(model.animations().keySet());
        }
    }

    @Test
    void aFigureThatExtendsAnotherAddsToItsPartsAndMovesAsItDoes() {
        Figure barefoot = LOOKS.figure("spider_queen");
        Figure booted = LOOKS.figure("spider_queen_booted");

        assertThat(booted.parts()).hasSizeGreaterThan(barefoot.parts().size()).containsAll(barefoot.parts());
        assertThat(booted.pivots()).isEqualTo(barefoot.pivots());
        assertThat(booted.clips()).isNotEmpty().isEqualTo(barefoot.clips());
    }

    @ParameterizedTest
    @FieldSource("THEMES")
    void everyThemeHasAPalette(String theme) {
        assertThat(LOOKS.palette(theme).rock()).hasSizeGreaterThan(1);
    }

    @Test
    void aFrameBetweenTwoTicksShowsThePlayerBetweenTwoPlaces() {
        Session session = flatRoom(20);
        for (int tick = 0; tick < 10; tick++) {
            session.tick(Input.move(1, 0));
        }
        Scene scene = new Scene(session.world(), LOOKS, new ViewOptions());
        Body body = session.world().firstPlayer().entity.body;
        assertThat(shadowX(scene, 0)).isCloseTo(body.previous.x, within(1e-4));
        assertThat(shadowX(scene, 0.5f))
                .isCloseTo((body.previous.x + body.position().x()) / 2, within(1e-4));
        assertThat(shadowX(scene, 1)).isCloseTo(body.position().x(), within(1e-4));
    }

    @Test
    void onlyTheLandNearTheCameraIsBuilt() {
        Frame frame = new Frame();
        new Scene(flatRoom(512).world(), LOOKS, new ViewOptions()).compose(frame, 1);
        assertThat(frame.solids).hasSizeBetween(4, 12);
    }

    @Test
    void aRestoreKeepsTheLandUnlessItDiffers() {
        Session session = Shipped.start("""
                {"format": "orbfall-level", "version": 1, "start": [2, 1, 1], "terrain": ["22222222", "22222222"],
                 "entities": [{"id": "tree", "model": "tree", "at": [6, 1, 0.5]}],
                 "triggers": [{"flag": "slide", "do": [{"terrain": ["44"], "at": [4, 1]}]}]}""");
        Scene scene = new Scene(session.world(), LOOKS, new ViewOptions());
        GameSnapshot start = session.snapshot();
        Mesh first = landOf(scene);

        session.tick(Input.move(1, 0));
        session.restore(start);
        assertThat(session.world()).isSameAs(scene.world);
        assertThat(landOf(scene)).isSameAs(first);

        for (Json change : List.of(
                Json.object().put("call", "kill").put("id", "tree"),
                Json.object().put("call", "set_flag").put("name", "slide"))) {
            session.call(change);
            session.tick(Input.NONE);
            Mesh changed = landOf(scene);
            session.restore(start);
            assertThat(landOf(scene)).isNotSameAs(changed);
        }
    }

    private static Mesh landOf(Scene scene) {
        Frame frame = new Frame();
        scene.compose(frame, 1);
        return frame.solids.get(0);
    }

    static Stream<String> shareOfRooms() {
        return Share.third(0, rooms().stream());
    }

    @ParameterizedTest
    @MethodSource("shareOfRooms")
    void watchingAGameDoesNotChangeIt(String room) {
        assertThat(play(room, true)).isEqualTo(play(room, false));
    }

    private static String play(String room, boolean watched) {
        Session session = Shipped.start(CONTENT.room(room));
        Scene scene = new Scene(session.world(), LOOKS, new ViewOptions());
        Bot bot = new Bot(BotType.EXACT, 0);
        Frame frame = new Frame();
        for (int tick = 0; tick < 5000 && !session.world().progress.finished; tick++) {
            session.tick(bot.next(session.world()));
            if (watched) {
                scene.tick();
                scene.observe(session.events());
                scene.compose(frame, 0.5f);
            }
            session.events().clear();
        }
        return session.world().hash();
    }

    /** The player's round shadow is the second sprite, after the lantern's halo. */
    private static double shadowX(Scene scene, float between) {
        Frame frame = new Frame();
        scene.compose(frame, between);
        return frame.sprites.array()[Frame.SPRITE_FLOATS];
    }
}
