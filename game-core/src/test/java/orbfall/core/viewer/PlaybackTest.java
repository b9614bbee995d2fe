package orbfall.core.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotTeam;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Problems;
import orbfall.core.replay.Replay;
import orbfall.core.session.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaybackTest {
    private static final int HOUR = 3600 * 60;

    /** Returns how many ticks of work it took. */
    static int seek(Playback playback, int tick) {
        playback.seek(tick);
        int work = 0;
        for (; playback.isSeeking(); work++) {
            assertThat(playback.work()).isTrue();
        }
        return work;
    }

    private static ReplaySource source(String replay) {
        return new ReplaySource(
                Replay.read(replay, Room.CONTENT, script -> true, new Problems("replay")), Room.CONTENT);
    }

    private static Playback open(String replay) {
        return new Playback(source(replay));
    }

    private static String walk() {
        return Room.flat(40, 3).play().hold(Play.EAST, 100).session.exportReplay();
    }

    @ParameterizedTest
    @ValueSource(strings = {"island-landing", "brawl-meadow"})
    void anySeekGivesTheStateThatWasPlayedWithPlayersJoiningAndLeaving(String room) {
        Session real = Play.builtIn(room, 0).session;
        BotTeam team = new BotTeam(new Bot(BotType.EXACT, 0));
        List<String> hashes = new ArrayList<>();
        List<Integer> roomChanges = new ArrayList<>();
        for (int tick = 0; tick < 3000; tick++) {
            if (tick == 200 || tick == 240) {
                real.join();
            } else if (tick == 900) {
                real.leave("player2");
            }
            hashes.add(real.world().hash());
            String before = real.world().level.id();
            real.tick(team.next(real.world()));
            if (!real.world().level.id().equals(before)) {
                roomChanges.add(tick + 1);
            }
        }
        Playback playback = new Playback(new ReplaySource(real.toReplay(), Room.CONTENT));
        real.tick(Play.JUMP);

        IntStream.concat(new Random(1).ints(30, 1, 3000), IntStream.of(0, 2999, 200, 240, 239, 900))
                .forEach(tick -> {
                    seek(playback, tick);
                    assertThat(playback.world().hash()).as("tick " + tick).isEqualTo(hashes.get(tick));
                    assertThat(playback.events().size()).isZero();
                });

        seek(playback, 9999);
        assertThat(playback.position()).isEqualTo(3000);
        assertThat(playback.play()).isFalse();
        assertThat(playback.index.endsDifferently()).isFalse();
        assertThat(playback.index.roomChanges()).isEqualTo(roomChanges);
        assertThat(roomChanges.isEmpty() && room.equals(Room.FIRST)).isFalse();
    }

    @Test
    void anHourKeepsFewKeyframesAndASeekOrAStepBackIsStillShort() {
        Playback playback = open(Room.flat(3, 3).play().idle(HOUR).session.exportReplay());
        seek(playback, HOUR);

        assertThat(IntStream.rangeClosed(0, HOUR)
                        .map(tick -> playback.index.keyframeFor(tick).tick())
                        .distinct()
                        .count())
                .isLessThanOrEqualTo(SeekIndex.MOST_KEYFRAMES);
        new Random(1).ints(10, 0, HOUR).forEach(tick -> {
            assertThat(seek(playback, tick)).isLessThanOrEqualTo(1920);
            assertThat(playback.world().run.tick).isEqualTo(tick);
            assertThat(seek(playback, tick - 1)).isLessThanOrEqualTo(60);
        });
    }

    @Test
    void aReleasedReplayEndsWhereItEnded() throws IOException {
        Playback playback = open(Files.readString(Path.of("src/test/resources/released/replay-1.json")));

        seek(playback, 400);
        seek(playback, 30);
        seek(playback, HOUR);

        assertThat(playback.position()).isEqualTo(518);
        assertThat(playback.world().firstPlayer().entity.position().x()).isBetween(18.384114, 18.384116);
        assertThat(playback.index.endsDifferently()).isFalse();
    }

    @Test
    void alteredInputIsFoundOutAndACallThatCannotBeMadeEndsIt() {
        Playback altered = open(walk().replace("[100,100,0,0]", "[100,50,0,0]"));
        seek(altered, HOUR);
        assertThat(altered.index.endsDifferently()).isTrue();

        Playback cut = open(walk().replace("\"calls\":[]", "\"calls\":[{\"tick\":40,\"do\":{\"call\":\"fly\"}}]"));
        seek(cut, 90);
        assertThat(cut.position()).isEqualTo(40);
        assertThat(cut.index.endsDifferently()).isTrue();
    }

    @Test
    void aReplayThatCallsTheHostsScriptsIsRefused() {
        assertThatThrownBy(() -> open(walk().replace("\"scripts\":[]", "\"scripts\":[\"cheer\"]")))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("only playReplay");
    }

    @Test
    void aTickThatFaultsEndsItThere() {
        Playback playback = new Playback(new BrokenAt(70, source(walk())));
        assertThat(playback.index.absorbFault()).as("another's fault").isFalse();

        assertThatThrownBy(() -> seek(playback, 90)).hasMessage("planted");

        assertThat(playback.index.absorbFault()).isTrue();
        seek(playback, 90);
        assertThat(playback.world().run.tick).isEqualTo(70);
        assertThat(playback.play()).isFalse();
    }

    private record BrokenAt(int brokenTick, PlaybackSource sound) implements PlaybackSource {
        @Override
        public Session start() {
            return sound.start();
        }

        @Override
        public void tick(Session session) {
            if (session.ticks() == brokenTick) {
                throw new IllegalStateException("planted");
            }
            session.tick(Input.NONE);
        }

        @Override
        public boolean isOver(Session session) {
            return sound.isOver(session);
        }

        @Override
        public int length() {
            return sound.length();
        }
    }
}
