package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import orbfall.core.check.GameCheck;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.level.Realm;
import orbfall.core.look.PartSpec;
import orbfall.core.look.ParticleTrail;
import orbfall.core.look.ThemeStyle;
import orbfall.core.look.Weather;
import orbfall.core.script.HostScripts;
import orbfall.core.session.SessionFactory;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.render.Sprite;
import orbfall.web.Shipped;
import orbfall.web.content.ContentFiles;
import orbfall.web.look.Figure;
import orbfall.web.look.FigurePart;
import orbfall.web.look.Looks;
import orbfall.web.look.ParticleBurst;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A game's own looks and themes, as the scene draws them. */
class GameArtSceneTest {
    private static final String RED_BOX = "{'shape': 'box', 'size': 1, 'colour': '#f00'}";

    /** A number, a text that is no key, or a list of those. */
    private static final Pattern VALUE = Pattern.compile("(?<=[ \\[])(\\[[^\\[\\]{}]*]|\"[^\"\\s]*\"(?!:)|-?[\\d.]+)");

    private static final List<String> ODD_VALUES = List.of(
            "0",
            "1",
            "-1",
            "100",
            "1e9",
            "null",
            "[]",
            "{}",
            "[0, 0, 0]",
            "\"\"",
            "\"pilot\"",
            "\"serpent\"",
            "\"#000\"");

    private final Looks library = new Looks(Shipped.FILES);

    @Test
    void aTintRecoloursWhatIsExtendedAndNotWhatIsAdded() {
        Figure plain = library.figure("rattler");
        Figure green = looksOf("'looks': {'it': {'extends': 'rattler', 'tint': '#0f0', 'tintStrength': 1, 'parts': ["
                        + RED_BOX + "]}}")
                .figure("it");

        List<FigurePart> inherited = green.parts().subList(0, plain.parts().size());
        assertThat(inherited).allMatch(part -> (part.colour() >> 8 & 0xff) > part.colour() >> 16);
        assertThat(inherited.stream().map(FigurePart::colour).distinct()).hasSizeGreaterThan(2);
        assertThat(green.parts().get(plain.parts().size()).colour()).isEqualTo(0xff0000);
        assertThat(green.clips().keySet()).isEqualTo(plain.clips().keySet());
    }

    @Test
    void aReplacedLookIsReplacedInThemesAndInEveryWorld() {
        Looks looks = looksOf("'looks': {'tree': {'parts': [%1$s]}, 'orb': {'parts': [%1$s]}}".formatted(RED_BOX));

        assertThat(looks.palette("meadow").flora().skyline().get(0).parts()).hasSize(1);
        assertThat(looks.figure("orb", Shipped.CONTENT.game.realms().named("west"))
                        .parts())
                .hasSize(1);
    }

    @Test
    void aLookMayTakeTheClipsOfOneThatComesBehindPlay() {
        AtomicBoolean hasAll = new AtomicBoolean();
        Looks looks = new Looks(new ContentFiles(Shipped::text, hasAll::get));
        looks.use(start("'looks': {'it': {'extends': 'serpent'}}", "")
                .level
                .game()
                .art());
        looks.figure("it");

        hasAll.set(true);

        assertThat(looks.takeArrived()).isTrue();
        assertThat(looks.figure("it").parts())
                .hasSameSizeAs(library.figure("serpent").parts());
    }

    @Test
    void everyWordThatTheReaderAdmitsCanBeDrawn() {
        assertThat(Words.ofAll(Shape.values())).containsAll(PartSpec.SHAPE.words);
        assertThat(Words.ofAll(Sprite.values())).containsAll(Weather.SPRITE.words);
        assertThat(Words.ofAll(ParticleBurst.values())).containsAll(ParticleTrail.BURST.words);
    }

    @ParameterizedTest
    @EnumSource(ThemeStyle.Backdrop.class)
    void aThemeWithNothingButABackdropDrawsThat(ThemeStyle.Backdrop backdrop) {
        String theme = "'themes': {'meadow': {'backdrop': '%s', 'tufts': 0.8}}".formatted(Words.of(backdrop));

        Frame frame = frameOf(start(theme, ""));

        int floats =
                frame.backdrops.stream().mapToInt(mesh -> mesh.vertices.size()).sum();
        assertThat(floats == 0).isEqualTo(backdrop == ThemeStyle.Backdrop.NONE);
        assertThat(frame.solids).isNotEmpty();
    }

    @Test
    void aBulletIsFittedToItsModelAndDrawnOverTheShadows() {
        String shot = "{'model': 'shot', 'at': [%s, 1.5, 1.5]}";
        Frame frame = frameOf(start(
                "'looks': {'dot': {'bullet': {'colour': '#f0f', 'scale': 1}}},"
                        + " 'models': {'shot': {'mode': 'projectile', 'look': 'dot', 'size': [0.5, 0.5, 0.5]}}",
                ", 'entities': [" + shot.formatted(2.5) + ", " + shot.formatted(3.5) + "]"));

        float[] sprites = frame.marks.array();
        List<Integer> starts = new ArrayList<>();
        for (int i = 0; i < frame.marks.size(); i += Frame.SPRITE_FLOATS) {
            Sprite kind = List.of(Sprite.values()).get((int) sprites[i + 8]);
            if (kind == Sprite.BULLET) {
                starts.add(i);
            }
        }
        assertThat(starts).hasSize(2).allMatch(start -> sprites[start + 3] == 0.5f);
        assertThat(frame.sprites.size())
                .as("their shadows, which are drawn before any mark")
                .isPositive();
    }

    /** Each game is the docs' example, with one of its art's values changed. */
    @Test
    void whateverTheReaderAdmitsCanBeDrawn() throws IOException {
        String page = Files.readString(Path.of("../docs/looks.md"));
        String example = page.substring(page.indexOf("```json\n") + 8, page.indexOf("\n```\n"));
        List<MatchResult> values = VALUE.matcher(example)
                .region(example.indexOf("\"looks\""), example.indexOf("\"models\""))
                .results()
                .toList();
        Random random = new Random(1);
        int drawn = 0;
        for (int i = 0; i < Integer.getInteger("looks.mutations", 40); i++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            String game = example.substring(0, value.start())
                    + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                    + example.substring(value.end());
            try {
                assertThat(frameOf(start(game)).solids).isNotEmpty();
                drawn++;
            } catch (BadFileException refusal) {
                assertThat(refusal).hasMessageContaining("game.json");
            }
        }
        assertThat(drawn).isPositive();
    }

    private static Frame frameOf(World world) {
        Frame frame = new Frame();
        new Scene(world, new Looks(Shipped.FILES), new ViewOptions()).compose(frame, 1);
        return frame;
    }

    private static Looks looksOf(String fields) {
        Looks looks = new Looks(Shipped.FILES);
        looks.use(start(fields, "").level.game().art());
        return looks;
    }

    private static World start(String gameFields, String roomFields) {
        String game = """
                {'format': 'orbfall-game', 'version': 1, 'id': 'moth', 'start': 'porch', %s,
                 'rooms': {'porch': {'terrain': ['22222', '22222', '22222'], 'start': [0.5, 1, 1.5]%s}}}""".formatted(gameFields, roomFields);
        return start(game.replace('\'', '"'));
    }

    private static World start(String game) {
        GameFiles files = GameFiles.of(Map.of(GameFiles.MANIFEST, game));
        Content content = GameCheck.read(Shipped.CONTENT, files, name -> false).content();
        return SessionFactory.ofLevel(
                        content.room(content.game.start()), "room", 0, Realm.MAIN, content, new HostScripts())
                .start()
                .world();
    }
}
