package orbfall.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import orbfall.core.Game;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.session.BundledContent;
import orbfall.core.world.Run;
import org.junit.jupiter.api.Test;

/** Whatever the game exports, it opens again. */
class LongReplayTest {
    private static final int TEN_HOURS = 10 * 3600 * 60;
    private static final int FOUR_MB = 4 * 1024 * 1024;
    private static final Content CONTENT = BundledContent.read();

    private static String level(String extra) {
        return "{\"format\":\"orbfall-level\",\"version\":1,\"terrain\":[\"22\"],\"start\":[1,1,0.5],\"extra\":" + extra
                + "}";
    }

    private static String padding(int length) {
        return '"' + "x".repeat(length) + '"';
    }

    /** Another on every tick, and every value in the end. */
    private static Input trembling(int tick) {
        return new Input(tick % 201 - 100, tick / 7 % 201 - 100, tick % 64);
    }

    private static String export(String level, int ticks, IntFunction<Input> inputs) {
        Tapes tape = new Tapes();
        IntStream.range(0, ticks)
                .forEach(tick -> tape.append(List.of(inputs.apply(tick), Input.NONE, Input.NONE, Input.NONE)));
        return new Replay(
                        Content.EDITION,
                        "",
                        LevelReader.read(level, CONTENT, Realm.MAIN, new Problems("level")),
                        new Run(0),
                        tape,
                        List.of(),
                        List.of(),
                        "")
                .toText();
    }

    private static Tapes open(String replay) {
        return Replay.read(replay, CONTENT, script -> true, new Problems("replay"))
                .tapes();
    }

    @Test
    void tenHoursOfAnAnalogueStickInTheLargestLevel() {
        String level = level(padding(FOUR_MB - level(padding(0)).length()));
        Tapes tape = open(export(level, TEN_HOURS, LongReplayTest::trembling));
        assertThat(tape.ticks()).isEqualTo(TEN_HOURS);
        assertThat(IntStream.range(0, TEN_HOURS)
                        .filter(tick -> !tape.after(tick, 0).equals(trembling(tick))))
                .isEmpty();
    }

    @Test
    void tenHoursOfStandingStill() {
        assertThat(open(export(level("0"), TEN_HOURS, tick -> Input.NONE)).ticks())
                .isEqualTo(TEN_HOURS);
    }

    @Test
    void theDeepestLevel() {
        assertThat(open(export(level("[".repeat(63) + "]".repeat(63)), 1, tick -> Input.NONE))
                        .ticks())
                .isOne();
    }

    @Test
    void aBitThatIsNoButtonIsLeftOut() {
        Game game = new Game();
        game.step(3, new Input(0, 0, -1));
        game.playReplay(game.exportReplay());
        assertThat(game.step(3)).noneMatch(event -> event.get("type").equals("error"));
    }

    @Test
    void whatCouldNotBeOpenedIsRefusedAtExport() {
        assertThatThrownBy(() -> export(level("0"), TEN_HOURS + 1, tick -> Input.NONE))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("limit of ten hours");

        Game game = new Game();
        String threeBytesEach = "\u20ac".repeat(1024 * 1024);
        IntStream.range(0, 6).forEach(i -> game.setFlag(threeBytesEach, false));
        assertThatThrownBy(game::exportReplay).hasMessageContaining("limit of 16 MB");
    }

    @Test
    void halfAnEmojiOutlastsBeingWrittenToAFile() {
        Game game = new Game();
        game.setFlag("\ud83d \ude00 \ud83d\ude00", true);
        game.step(1);
        byte[] file = game.exportReplay().getBytes(StandardCharsets.UTF_8);

        Game copy = new Game();
        copy.playReplay(new String(file, StandardCharsets.UTF_8));
        copy.step(1);

        assertThat(copy.state()).isEqualTo(game.state());
    }

    @Test
    void eachLimitIsNamed() {
        String packed = export(level("0"), TEN_HOURS, LongReplayTest::trembling);
        assertThatThrownBy(() -> open(packed.replace("\"inputs\":\"", "\"inputs\":\"ZGQA")))
                .hasMessageContaining("limit of ten hours");
        String replay = export(level("12345"), 1, tick -> Input.NONE);
        assertThatThrownBy(() -> open(replay.replace("[1,0,0,0]", "[1,0,0,0],[2147483647,0,0,0]")))
                .hasMessageContaining("limit of ten hours");
        assertThatThrownBy(() -> open(replay.replace("12345", padding(FOUR_MB))))
                .hasMessageContaining("level: this is larger than the limit of 4 MB");
        assertThatThrownBy(() -> open(replay.replace("12345", "[".repeat(64) + "]".repeat(64))))
                .hasMessageContaining("limit of 64");
        assertThatThrownBy(() -> open(replay + " ".repeat(4 * FOUR_MB))).hasMessageContaining("limit of 16 MB");
        assertThatThrownBy(() -> open("[" + "0,".repeat(3_000_000) + "]")).hasMessageContaining("more values");
    }

    @Test
    void wrongInputIsRefusedAndNotRounded() {
        String replay = export(level("0"), 1, tick -> Input.NONE);
        assertThatThrownBy(() -> open(replay.replace("[1,0,0,0]", "[1,0.5,101,64]")))
                .hasMessageContainingAll("[1]: must be a whole number", "[2]: must be at most 100", "at most 63");
        for (String packed : List.of("\"ZGQAZG\"", "\"ZGQA?GQA\"", "\"ZGQA////\"")) {
            assertThatThrownBy(() -> open(replay.replace("[[1,0,0,0]]", packed)))
                    .hasMessageContaining("the input after 1 ticks is damaged");
        }
    }
}
