package orbfall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import orbfall.core.json.BadFileException;
import org.junit.jupiter.api.Test;

class GameTest {
    @Test
    void aNewGameStartsInTheFirstRoom() {
        Game game = new Game();
        assertThat(game.state())
                .containsOnlyKeys(
                        "tick",
                        "hash",
                        "paused",
                        "hold",
                        "room",
                        "world",
                        "player",
                        "players",
                        "orbs",
                        "flags",
                        "vars",
                        "scene",
                        "dialogue",
                        "brawl",
                        "hazards",
                        "entities")
                .containsEntry("room", "island-landing")
                .containsEntry("world", "main");
        assertThat(game.step(0).get(0)).containsEntry("type", "room");
    }

    @Test
    void stepReturnsEachEventOnce() {
        Game game = new Game();
        game.load(Room.flat(6, 3).entity("prize", "orb", 3.5, 1, 1.5).text());
        assertThat(game.step(30, Play.EAST))
                .filteredOn(event -> event.get("type").equals("orb"))
                .singleElement()
                .satisfies(
                        event -> assertThat(event).containsEntry("orbId", 0.0).containsEntry("counted", true));
        assertThat(game.step(1)).isEmpty();
    }

    @Test
    void aBrokenLevelLeavesTheRunningGameUntouched() {
        Game game = new Game();
        game.step(20, Play.EAST);
        Map<String, Object> before = game.state();
        assertThatThrownBy(() -> game.load("{")).isInstanceOf(BadFileException.class);
        assertThat(game.state()).isEqualTo(before);
    }

    @Test
    void restartKeepsTheRun() {
        Game game = new Game();
        game.load(Room.flat(6, 3).entity("coin", "coin", 3.5, 1, 1.5).text());
        game.step(30, Play.EAST);
        game.restart();
        assertThat((Map<?, ?>) game.state().get("player"))
                .satisfies(player -> assertThat(player.get("at")).isEqualTo(List.of(1.5, 1.0, 1.5)))
                .satisfies(player -> assertThat(player.get("coins")).isEqualTo(1.0));
        assertThat(game.step(0)).anySatisfy(event -> assertThat(event).containsEntry("trigger", "all"));
    }
}
