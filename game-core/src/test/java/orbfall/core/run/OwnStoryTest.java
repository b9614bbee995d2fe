package orbfall.core.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.check.GameCheck;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.level.Realm;
import orbfall.core.script.HostScripts;
import orbfall.core.session.SessionFactory;
import org.junit.jupiter.api.Test;

/** A maker's game has its own hero, gifts and endings, and none of the adventure's. */
class OwnStoryTest {
    private static final String ORB = "'entities': [{'model': 'orb', 'orbId': 0, 'at': [1.5, 1, 1.5]}]";
    private static final String END = "'triggers': [{'flag': 'won', 'do': [{'call': 'end_run'}]}]";
    private static final String MOTH = """
            , 'hero': 'moth', 'models': {'moth': {'extends': 'wick', 'health': 2}},
            'gifts': {'dust': {'orbId': 0, 'health': 5}},
            'endings': [{'id': 'dusty', 'if': {'gift': 'dust'}}, {'id': 'bare'}]""";

    @Test
    void aGameHasNoneOfTheAdventuresStory() {
        Play play = play("", ORB + ", " + END).idle(2).setFlag("won", true).idle(400);

        assertThat(play.world().run.orbs).containsExactly(0);
        assertThat(play.world().run.gifts).isEmpty();
        assertThat(play.world().level.game().realms().names).containsExactly(Realm.MAIN);
        assertEnds(play, "end");
    }

    @Test
    void itsOwnHeroTakesItsOwnGiftToItsOwnEnding() {
        Play play = play(MOTH, ORB + ", " + END).idle(2).setFlag("won", true).idle(400);

        assertThat(play.player().model.name()).isEqualTo("moth");
        assertThat(play.player().vitals.health).isEqualTo(7);
        assertEnds(play, "dusty");
    }

    @Test
    void meetingTheGoalOfARoomWithNoExitEndsTheRun() {
        Play play = play(MOTH, "'goal': {'min': [3, 1, 0], 'max': [4, 3, 3]}").hold(Play.EAST, 100);

        assertEnds(play, "bare");
    }

    @Test
    void theAdventuresGiftsAndEndingsAreUnknownToIt() {
        String triggers =
                "'triggers': [{'flag': 'x', 'do': [{'if': {'gift': 'hub_life', 'ending': 'dim'}, 'then': []}]}]";

        assertThatThrownBy(() -> play(MOTH, triggers)).hasMessageContainingAll("hub_life", "dim");
    }

    private static void assertEnds(Play play, String ending) {
        assertThat(play.events("error")).isEmpty();
        assertThat(play.events("ending"))
                .extracting(event -> event.get("ending"))
                .containsExactly(ending);
    }

    private static Play play(String gameFields, String roomFields) {
        String game = """
                {'format': 'orbfall-game', 'version': 1, 'id': 'moth', 'start': 'porch', 'rooms': {
                  'porch': {'terrain': ['2222', '2222', '2222'], 'start': [1.5, 1, 1.5], %s}}%s}""".formatted(roomFields, gameFields);
        GameFiles files = GameFiles.of(Map.of(GameFiles.MANIFEST, game.replace('\'', '"')));
        Content content = GameCheck.read(Room.CONTENT, files, name -> false).content();
        return new Play(
                SessionFactory.ofLevel(content.room("porch"), "porch", 0, Realm.MAIN, content, new HostScripts())
                        .start());
    }
}
