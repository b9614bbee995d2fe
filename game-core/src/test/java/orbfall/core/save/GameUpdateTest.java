package orbfall.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.SampleGame;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.session.Launcher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each game has its own progress, which outlasts its maker's updates. */
class GameUpdateTest {
    private static final Input NORTH = Input.move(0, -1);

    private final SharedStorage storage = new SharedStorage();
    private Tab first;

    private Tab open(SampleGame game) {
        return new Tab(storage, game.verify().content(), launcher -> launcher.adventure(0));
    }

    private static SampleGame withRingsCalled(String id) {
        return new SampleGame()
                .edit("game.json", "'rings':", "'" + id + "':")
                .edit("rooms/lobby.json", "'to': 'rings'", "'to': '" + id + "'");
    }

    private static void assertGoesOnIn(String room, Tab tab) {
        assertThat(tab.run().room).isEqualTo(room);
        assertThat(tab.run().coins).isOne();
        assertThat(tab.run().flags).contains("met");
        assertThat(tab.notices()).isEmpty();
    }

    /** Takes the hub's coin, and goes on to a boss. */
    @BeforeEach
    void play() {
        first = open(new SampleGame());
        first.play.setFlag("met", true).holdUntil(NORTH, () -> first.run().room.equals("rings"));
        first.save();
    }

    @Test
    void eachGameKeepsItsOwn() {
        Tab adventure = new Tab(storage, Room.CONTENT, launcher -> launcher.adventure(0));
        Tab other = open(new SampleGame().edit("game.json", "'id': 'rush'", "'id': 'moth'"));

        assertThat(adventure.run().room).isEqualTo(Room.FIRST);
        assertThat(other.run().flags).isEmpty();
        assertGoesOnIn("rings", open(new SampleGame()));
    }

    @Test
    void roomsMayBeChangedAndAdded() {
        Tab tab = open(new SampleGame()
                .edit("rooms/rings.json", "'name': 'Rings'", "'name': 'Hoops'")
                .edit("game.json", "'start': 'lobby'", "'start': 'porch'")
                .edit("game.json", "'rooms': {", "'rooms': {'porch': 'rooms/volleys.json',"));

        assertGoesOnIn("rings", tab);
        assertThat(tab.play.world().level.name()).isEqualTo("Hoops");
    }

    @Test
    void aRenamedRoomIsFollowed() {
        first.launcher.store.update(save -> {
            save.races.noteFinished("rings", "west");
            save.races.noteTime("rings+assists", 900, "");
        });
        first.open(launcher -> launcher.newRun(0));

        Tab tab = open(withRingsCalled("hoops").edit("game.json", "'hall': 'lobby'", "'rings': 'hoops'"));
        tab.open(launcher -> launcher.restore(launcher.earlierRuns().get(0)));

        assertGoesOnIn("hoops", tab);
        assertThat(tab.launcher.exportSave()).contains("\"hoops@west\"", "\"hoops+assists\":900");
    }

    @Test
    void aRemovedRoomLeadsBackToTheHub() {
        Tab tab = open(withRingsCalled("hoops").edit("game.json", "'start': 'lobby'", "'start': 'volleys'"));

        assertGoesOnIn("lobby", tab);
        assertThat(tab.launcher.roomName(first.run())).isEqualTo("Lobby");
    }

    @Test
    void withoutItsHubTooARunGoesBackToTheStart() {
        SampleGame game = withRingsCalled("hoops")
                .edit("game.json", "'lobby':", "'foyer':")
                .edit("game.json", "'start': 'lobby'", "'start': 'volleys'")
                .edit("game.json", "'hall': 'lobby'", "")
                .edit("rooms/rings.json", "'lobby'", "'foyer'")
                .edit("rooms/volleys.json", "'lobby'", "'foyer'");

        Tab tab = open(game);

        assertGoesOnIn("volleys", tab);
        assertThat(tab.run().hub).isEmpty();
    }

    @Test
    void aRemovedWorldLeadsToTheMainOneAndItsReplayOpens() {
        storage.texts.replaceAll((slot, text) -> text.replace("\"main\"", "\"dream\""));

        Tab tab = open(new SampleGame());

        assertGoesOnIn("rings", tab);
        assertThat(tab.launcher.replay(tab.play.session.exportReplay()).world().run.realm)
                .isEqualTo("main");
    }

    @Test
    void openingAVersionWithoutTheRoomDoesNotMoveTheSavedRun() {
        open(withRingsCalled("hoops"));

        assertGoesOnIn("rings", open(new SampleGame()));
    }

    @Test
    void anotherGamesFilesAreRefusedAndChangeNothing() {
        Game adventure = new Game();
        String save = first.launcher.exportSave();
        Map<String, String> stored = Map.copyOf(storage.texts);
        String unnamed = adventure.exportSave().replace("\"game\":\"orbfall\",", "");

        assertThatThrownBy(() -> adventure.importSave(save))
                .hasMessage("save:1: error: game: this save is of the game \"rush\", not of \"orbfall\"");
        assertThatThrownBy(() -> adventure.playReplay(first.play.session.exportReplay()))
                .hasMessageEndingWith("this replay is of the game \"rush\", not of \"orbfall\"");
        assertThat(unnamed).doesNotContain("\"game\"");
        assertThatThrownBy(() -> first.launcher.importSave(unnamed))
                .hasMessageEndingWith("this save is of the game \"orbfall\", not of \"rush\"");
        assertThat(storage.texts).isEqualTo(stored);
    }

    @Test
    void aReplayWarnsOnlyOfChangesToTheRules() {
        String replay = first.play.session.exportReplay();
        Launcher retitled = open(new SampleGame().edit("game.json", "'Rush'", "'Dash'")).launcher;
        Launcher harder = open(new SampleGame().edit("models.json", "'health': 30", "'health': 40")).launcher;

        assertThat(retitled.replay(replay).warnings()).isEmpty();
        assertThat(harder.replay(replay).warnings()).singleElement().asString().contains("another version of the game");
    }

    @Test
    void javasGameGoesBackToEachGamesOwnRun() {
        Game game = new Game();
        game.load(SampleGame.FOLDER);
        game.step(90, NORTH);

        game.load(Room.strip("222").entity("door", "sentry", 2, 1, 1).text());
        game.step(1, Play.EAST);
        assertThat(game.exportSave()).contains("\"game\":\"orbfall\"");

        game.load(SampleGame.FOLDER);
        assertThatThrownBy(() -> game.load("{\"format\": \"orbfall-game\", \"version\": 1}"))
                .isInstanceOf(BadFileException.class);
        assertThatThrownBy(game::brawl).hasMessageContaining("this game has no arena");
        assertThat(game.state()).containsEntry("room", "rings");
    }
}
