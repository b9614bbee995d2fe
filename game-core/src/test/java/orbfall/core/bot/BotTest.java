package orbfall.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.level.Realm;
import orbfall.core.script.HostScripts;
import orbfall.core.session.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotTest {
    static List<String> rooms() {
        return Room.CONTENT.rooms;
    }

    @ParameterizedTest
    @MethodSource("rooms")
    void theExactBotFinishesEveryRoomWithoutAFall(String room) {
        Play play = Play.builtIn(room, 0);
        assertThat(play.session.warnings()).isEmpty();
        assertThat(play.world().level.id()).isEqualTo(room);
        assertThat(play.isFinishedBy(Skill.EXACT, 0)).isTrue();
        assertThat(play.events("respawn")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("rooms")
    void theClumsyBotFinishesOnSixteenSeedsOfTwenty(String room) {
        assertThat(IntStream.range(0, 20)
                        .filter(seed -> Play.builtIn(room, seed).isFinishedBy(Skill.CLUMSY, seed)))
                .hasSizeGreaterThanOrEqualTo(16);
    }

    @ParameterizedTest
    @ValueSource(strings = {"island-landing", "boneyard", "powder-ridge", "boar-run", "armoury"})
    void theBluntBotFinishesRoomsThatNeedOnlyJumpsAndFights(String room) {
        assertThat(Play.builtIn(room, 0).isFinishedBy(Skill.BLUNT, 0)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"frost-ford", "thorn-temple", "ember-works"})
    void theBluntBotFailsRoomsThatNeedTheirIdea(String room) {
        assertThat(Play.builtIn(room, 0).isFinishedBy(Skill.BLUNT, 0)).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"WEST", "EAST"})
    void theExactBotFinishesTheFirstRoomsRemixes(Realm realm) {
        Play play = new Play(
                Session.ofLevel(Room.CONTENT.room(Room.FIRST), "room", 0, realm, Room.CONTENT, new HostScripts())
                        .start());

        assertThat(play.session.warnings()).isEmpty();
        assertThat(play.isFinishedBy(Skill.EXACT, 0)).isTrue();
        assertThat(play.events("respawn")).isEmpty();
    }

    @Test
    void theExitsLeadThroughEveryRoomInOneRun() {
        Play play = Play.builtIn(Room.FIRST, 0);
        Bot bot = new Bot(Skill.EXACT, 0);

        while (play.world().run.orbs.size() < 4 && play.tick() < 40_000) {
            play.hold(bot.next(play.world()), 1);
        }

        assertThat(play.events("finished"))
                .extracting(event -> event.get("room"))
                .hasSameElementsAs(rooms());
    }

    @Test
    void aRoomThatNeedsWaitingStopsOnlyTheBluntBot() {
        Room ferry = Room.strip("222........222")
                .overPit()
                .entity("ferry", "platform", 10, 0.6, 1.5, "'path': [[-6, 0, 0]]")
                .with("'goal': {'min': [12, 1, 1], 'max': [13, 2, 2]}")
                .with("'walkthrough': [{'await': 'ferry', 'at': [4, 1.5]}, {'board': 'ferry'},"
                        + " {'await': 'ferry', 'at': [10, 1.5]}, {'jump': [12, 1.5]}]");
        assertThat(ferry.play().isFinishedBy(Skill.EXACT, 0)).isTrue();
        assertThat(ferry.play().isFinishedBy(Skill.BLUNT, 0)).isFalse();
    }

    @Test
    void noBotCrossesAGapThatNoJumpClears() {
        Room chasm = Room.strip("222.....222")
                .overPit()
                .with("'goal': {'min': [9, 1, 1], 'max': [10, 2, 2]}, 'walkthrough': [{'jump': [9, 1.5]}]");
        Play play = chasm.play();
        assertThat(play.isFinishedBy(Skill.EXACT, 0)).isFalse();
        assertThat(play.events("respawn")).as("it tries again after each fall").hasSizeGreaterThan(5);
    }
}
