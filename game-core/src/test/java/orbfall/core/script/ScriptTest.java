package orbfall.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.world.Entity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
    private static Room room() {
        return Room.flat(14, 3);
    }

    private static Play subject(String... overrides) {
        return room().entity("it", "dummy", 8.5, 1, 1.5, overrides).play();
    }

    /** Every entity is listed once and can be found, none that was killed is left, and the player still moves. */
    private static void assertSound(Play play) {
        List<Entity> all = play.world().entities.all();
        assertThat(all.stream().map(entity -> entity.id)).doesNotHaveDuplicates();
        assertThat(all).allMatch(entity -> !entity.isKilled() && play.has(entity.id));
        assertThat(play.world().entities.population()).isEqualTo(all.size());
        double x = play.at().x();
        assertThat(play.hold(Play.EAST, 5).at().x()).isGreaterThan(x);
    }

    @Test
    void hooksRunInTheOrderOfALifeAndInheritedOnesFirst() {
        Play play = room().model(
                        "base", "'extends': 'dummy', 'onInit': [{'signal': 'base'}], 'onKill': [{'signal': 'kill'}]")
                .entity("it", "base", 8.5, 1, 1.5, "'onInit': [{'signal': 'own'}]", "'onDeath': [{'signal': 'death'}]")
                .play();

        assertThat(play.damage("it", 10).signals()).containsExactly("base", "own", "death");
        assertThat(play.idle(200).signals()).containsExactly("base", "own", "death", "kill");
    }

    @Test
    void onPickupRunsBeforeOnKill() {
        Play play = room().entity(
                        "it",
                        "coin",
                        3,
                        1,
                        1.5,
                        "'onKill': [{'signal': 'kill'}]",
                        "'onPickup': [{'sound': 'ding'}, {'signal': 'taken'}]")
                .play();

        assertThat(play.hold(Play.EAST, 30).signals()).containsExactly("taken", "kill");
        assertThat(play.events("sound")).extracting(event -> event.get("name")).containsExactly("ding");
    }

    @Test
    void anAnimationRunsItsEventsOnTheirFramesAndItsScriptOnEveryTick() {
        Play play = subject(
                "'animations': {'idle': {'ticks': 3, 'script': [{'signal': 'tick'}], 'events': [{'frame': 1, 'do': [{'signal': 'one'}]}]}}");

        assertThat(play.idle(5).signals()).containsExactly("tick", "one", "tick", "tick", "tick", "one", "tick");
    }

    @Test
    void ifAsksAboutAFlagTheTriggerOrTheDeathState() {
        String script = """
                'onKill': [{'setFlag': 'a'}, {'setFlag': 'b'}, {'setFlag': 'b', 'on': false},
                  {'if': {'flag': 'a'}, 'then': [{'signal': 'a'}]},
                  {'if': {'flag': 'b'}, 'then': [{'signal': 'b'}], 'else': [{'signal': 'not b'}]},
                  {'if': {'trigger': 'suicide'}, 'then': [{'signal': 'suicide'}]},
                  {'if': {'trigger': 'pit'}, 'then': [{'signal': 'pit'}]},
                  {'if': {'deathState': ['dead', 'back']}, 'then': [{'signal': 'back'}]},
                  {'if': {'deathState': 'air'}, 'then': [{'signal': 'air'}]}]""";

        Play play = subject(script).damage("it", 10, "'from': 'player'").idle(200);

        assertThat(play.signals()).containsExactly("a", "not b", "suicide", "back");
        assertThat(play.world().run.flags).containsExactly("a");
    }

    @Test
    void aSpawnsOffsetAndVelocityTurnWithTheSpawner() {
        Play play = subject(
                "'facing': 'north'",
                "'onInit': [{'spawn': 'star', 'positionOffset': [1, 0.5, 0], 'velocity': [0.25, 0, 0]}]");

        assertThat(play.idle(2).all("star").get(0).position().distance(8.5, 1.5, 0))
                .isLessThan(1e-9);
    }

    @Test
    void setChangesHealthAiStateAndConfig() {
        assertThat(subject("'onInit': [{'set': '@self', 'health': 3}]").entity("it").vitals.health)
                .isEqualTo(3);
        assertThat(subject("'onInit': [{'set': '@self', 'health': 0}]").saw("died"))
                .isTrue();
        assertThat(subject("'onInit': [{'set': '@self', 'deathState': 'corpse'}]")
                        .idle(300)
                        .entity("it")
                        .isCorpse())
                .isTrue();
        assertThat(subject("'onDeath': [{'set': '@self', 'deathConfig': 'remove_corpse_ground'}]")
                        .damage("it", 10)
                        .idle(300)
                        .entity("it")
                        .isCorpse())
                .isTrue();
        assertThat(room().entity("it", "sentry", 3, 1, 1.5, "'onInit': [{'set': '@self', 'ai': false}]")
                        .play()
                        .idle(300)
                        .saw("hit"))
                .isFalse();
    }

    @Test
    void anAddedHazardActsOnWhatStandsInIt() {
        Play play = subject(
                        "'killOnFall': true",
                        "'onInit': [{'addHazard': {'id': 'flood', 'type': 'water', 'min': [7, 0, 0], 'max': [10, 1.4, 3]}}]")
                .idle(1);

        assertThat(play.events("hazard", "it"))
                .extracting(event -> event.get("hazard"))
                .containsExactly("flood");
    }

    @Test
    void aScriptGoesOnAfterKillingItsOwnEntity() {
        Play play = subject(
                "'onInit': [{'kill': '@self'}, {'kill': '@self'}, {'damage': 5}, {'signal': 'after'}]",
                "'onKill': [{'signal': 'kill'}]");

        assertThat(play.signals()).containsExactly("after", "kill");
        assertThat(play.kills("it")).hasSize(1);
        assertSound(play);
    }

    @Test
    void twoEntitiesThatKillEachOtherInOnKillEachGoOnce() {
        Play play = room().entity(
                        "a",
                        "dummy",
                        6,
                        1,
                        1,
                        "'onKill': [{'kill': 'b'}, {'kill': '@self'}, {'revive': '@self'}, {'signal': 'a'}]")
                .entity(
                        "b",
                        "dummy",
                        8,
                        1,
                        1,
                        "'onKill': [{'kill': 'a', 'trigger': 'script_killentity_user_1'}, {'signal': 'b'}]")
                .play()
                .call("'call': 'kill', 'id': 'a'");

        assertThat(play.signals()).containsExactly("a", "b");
        assertThat(play.kills("a")).containsExactly("script_killentity_undefined");
        assertSound(play);
    }

    @ParameterizedTest
    @Timeout(60)
    @ValueSource(
            strings = {
                "'onInit': [{'spawn': 'pest'}, {'spawn': 'pest'}]",
                "'onInit': [{'kill': '@self'}], 'onKill': [{'spawn': 'pest'}]",
                "'onInit': [{'damage': 9}], 'onDeath': [{'revive': '@self'}, {'damage': 9}]",
                "'onInit': [{'damage': 9}], 'contents': ['pest', 'pest']",
                "'animations': {'idle': {'script': [{'spawn': 'pest'}, {'spawn': 'pest'}]}}"
            })
    void aScriptThatFeedsItselfIsCutOffAndTheGameGoesOn(String scripts) {
        Play play = room().model("pest", "'extends': 'dummy', 'health': 1, 'fixed': true, " + scripts)
                .entity("it", "pest", 11.5, 1, 1.5)
                .play()
                .idle(14);

        assertThat(play.events("error"))
                .extracting(event -> event.get("message"))
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .allMatch(message -> message.toString().contains("the excess is dropped"));
        assertThat(play.world().entities.size()).isLessThanOrEqualTo(20_000);
        assertSound(play);
    }

    @Test
    void whatOnKillSpawnsAsTheRoomUnloadsDoesNotComeAlong() {
        Play play = subject("'onKill': [{'spawn': 'coin'}, {'signal': 'kill'}]");

        play.session.restartRoom();

        assertThat(play.signals()).containsExactly("kill");
        assertThat(play.all("coin")).isEmpty();
        assertSound(play);
    }

    @Test
    void mistakesAreNamedWhenTheLevelIsRead() {
        assertThatThrownBy(
                        () -> subject(
                                "'onInit': [{'singal': 'x'}, {'spawn': 'coim'}, {'kill': '@slef'}, {'kill': '@self', 'trigger': 'pit'}]"))
                .hasMessageContainingAll(
                        "onInit[0]: unknown action \"singal\". Did you mean \"signal\"?",
                        "onInit[1].spawn",
                        "Did you mean \"@self\"?",
                        "onInit[3].trigger");
        assertThat(subject("'onKill': [{'kill': 'nobody'}]").session.warnings())
                .singleElement()
                .asString()
                .contains("unknown entity \"nobody\"");
    }
}
