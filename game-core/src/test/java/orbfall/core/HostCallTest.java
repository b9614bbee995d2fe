package orbfall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class HostCallTest {
    private static final double[] SPOT = {6.5, 1, 1.5};

    private static Game game(Room room) {
        Game game = new Game();
        game.load(room.text());
        game.step(0);
        return game;
    }

    private static Room room() {
        return Room.flat(12, 3);
    }

    private static Room roomThatCalls(String name) {
        return room().entity(
                        "it", "dummy", 8.5, 1, 1.5, "'onKill': [{'call': '" + name + "', 'args': {'loot': 'coin'}}]");
    }

    private static Map<?, ?> entity(Game game, String id) {
        return ((List<?>) game.state().get("entities"))
                .stream()
                        .map(entity -> (Map<?, ?>) entity)
                        .filter(entity -> entity.get("id").equals(id))
                        .findFirst()
                        .orElse(null);
    }

    private static List<Object> types(List<Map<String, Object>> events) {
        return events.stream().map(event -> event.get("type")).toList();
    }

    @Test
    void callsTakeEffectAtOnceAndTheirEventsComeWithTheNextStep() {
        Game game = game(room());

        String id = game.spawn("dummy", SPOT, Map.of("health", 3));
        assertThat(entity(game, id).get("health")).isEqualTo(3.0);
        assertThat(game.damage(id, 3, Map.of("from", "player", "type", "burn"))).isTrue();
        assertThat(entity(game, id).get("deathState")).isEqualTo(List.of("dead", "back"));
        assertThat(game.revive(id, 2)).isTrue();
        assertThat(entity(game, id).get("deathPhase")).isNull();
        assertThat(game.kill(id, "script_killentity_user_7")).isTrue();
        assertThat(entity(game, id)).isNull();

        assertThat(types(game.step(0))).containsExactly("spawned", "hit", "died", "revived", "killed");
    }

    @Test
    void aReferenceToTheKilledFindsNothing() {
        Game game = game(room());
        String id = game.spawn("dummy", SPOT);
        game.kill(id);

        assertThat(List.of(game.kill(id), game.damage(id, 1), game.revive(id, 1)))
                .containsOnly(false);
        assertThat(game.spawn("dummy", SPOT)).isNotEqualTo(id);
    }

    @Test
    void wrongArgumentsAreExplainedAndChangeNothing() {
        Game game = game(room().entity("it", "dummy", 8.5, 1, 1.5));
        Map<String, Object> before = game.state();

        assertThatThrownBy(() -> game.spawn("dumy", SPOT)).hasMessageContaining("Did you mean \"dummy\"?");
        assertThatThrownBy(() -> game.spawn("dummy", new double[] {1, Double.NaN, 1}))
                .hasMessageContaining("at[1]");
        assertThatThrownBy(() -> game.spawn("dummy", SPOT, Map.of("helth", 1))).hasMessageContaining("\"health\"?");
        assertThatThrownBy(() -> game.spawn("dummy", SPOT, Map.of("id", "it"))).hasMessageContaining("already");
        assertThatThrownBy(() -> game.damage("it", -1)).hasMessageContaining("at least 0");
        assertThatThrownBy(() -> game.damage("it", 1, Map.of("type", "brun"))).hasMessageContaining("\"burn\"?");
        assertThatThrownBy(() -> game.kill("it", "pit")).hasMessageContaining("script_killentity");
        assertThatThrownBy(() -> game.revive("it", 0)).hasMessageContaining("at least 1");

        assertThat(game.state()).isEqualTo(before);
    }

    @Test
    void aHostsScriptGetsItsContextAndMayCallBackIn() {
        Game game = game(roomThatCalls("drop"));
        List<Map<String, Object>> contexts = new ArrayList<>();
        game.defineScript("drop", context -> {
            contexts.add(context);
            game.spawn("coin", SPOT, Map.of("id", "prize"));
        });

        game.kill("it");

        assertThat(contexts)
                .containsExactly(Map.of(
                        "entity",
                        "it",
                        "trigger",
                        "script_killentity_undefined",
                        "args",
                        Map.of("loot", "coin"),
                        "at",
                        List.of(8.5, 1.0, 1.5),
                        "course",
                        List.of(0.0, 0.0, 0.0),
                        "age",
                        0.0));
        assertThat(entity(game, "prize")).isNotNull();
    }

    @Test
    void aScriptThatIsMissingOrStepsTheGameBecomesAnErrorEvent() {
        Game game = game(roomThatCalls("rogue"));
        game.kill("it");
        assertThat(game.step(1))
                .anyMatch(event -> "no script named \"rogue\" has been defined".equals(event.get("message")));

        game.defineScript("rogue", context -> game.step(1));
        game.restart();
        game.kill("it");

        assertThat(game.step(1))
                .anyMatch(event -> String.valueOf(event.get("message")).contains("cannot step"));
        assertThat(game.state()).containsEntry("tick", 2.0);
    }

    @Test
    @Timeout(60)
    void aHostsScriptThatFeedsItselfIsCutOff() {
        Game game = game(room().model("pest", "'extends': 'steam', 'onInit': [{'call': 'breed'}]"));
        game.defineScript("breed", context -> game.spawn("pest", SPOT));

        game.spawn("pest", SPOT);

        assertThat(types(game.step(1))).containsOnlyOnce("error");
    }

    @Test
    void aReplayHoldsTheCallsAndNamesTheScriptsItNeeds() {
        Game game = game(roomThatCalls("drop"));
        game.defineScript("drop", context -> game.spawn("coin", SPOT));
        game.step(5);
        game.damage(game.spawn("rattler", new double[] {10.0 / 3, 1, 1.5}), 1);
        game.step(30, Play.EAST);
        game.kill("it");
        game.step(30);
        String replay = game.exportReplay();
        Map<String, Object> end = game.state();

        assertThat(new Game().playReplay(replay)).singleElement().asString().contains("needs the script \"drop\"");
        assertThat(game.playReplay(replay)).isEmpty();
        assertThat(types(game.step(65))).doesNotContain("error");
        assertThat(game.state()).isEqualTo(end);
    }
}
