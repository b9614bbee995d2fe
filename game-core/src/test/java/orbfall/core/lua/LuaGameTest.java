package orbfall.core.lua;

import static orbfall.core.lua.LuaPlay.errors;
import static orbfall.core.lua.LuaPlay.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.json.Json;
import orbfall.core.math.WorkBudget;
import orbfall.core.session.GameSnapshot;
import orbfall.core.world.Entity;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a script can read and do in the game. */
class LuaGameTest {
    private static String lua(String source) {
        return "'lua': {'test': " + Json.of(source).toString().replace("'", "\\u0027") + "}";
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
        print(self.id, self.model, self.animation, self.ai, self.parent, self.trigger) => me dummy idle true nil nil
        print(table.unpack(self.at)) => 5.5 1 1.5
        self.at = {7, 1, 2} print(table.unpack(self.at)) => 7 1 2
        self.course = {0.1, 0, -0.2} print(table.unpack(self.course)) => 0.1 0 -0.2
        self.velocity = {0.1, 0.2, 0} print(table.unpack(self.velocity)) => 0.1 0.2 0
        print(game.steer('other', {0, 0.3, 0}), game.entity('other').velocity[2], game.steer('nobody', {0, 0, 0})) => true 0.3 false
        game.perform({face = {5.5, 1, 0}}) print(table.unpack(self.facing)) => 0 0 -1
        self.health = 2 self.ai = false print(self.health, self.ai, self.fullHealth > 2) => 2 false true
        self.animation = 'rise' print(self.animation, self.frame) => rise 0
        self.health = 0 print(table.concat(self.deathState, ' '), game.revive(self, 2), self.health, #self.deathState) => dead true 2 0
        self.deathState = {'dead', 'corpse'} print(table.concat(self.deathState, ' ')) => dead corpse
        self.deathConfig = 'remove_corpse_air' print(table.concat(self.deathConfig, ' ')) => remove_corpse_air
        self.defense.burn.deathConfig = {'remove_vanish_ground'} print(self.defense.burn.deathConfig[1], #game.entity('other').defense.burn.deathConfig > 1) => remove_vanish_ground true
        local other = game.entity('other') local before = other.health print(game.damage(other, 2), before - other.health, game.damage('nobody', 1)) => true 2 false
        local other = game.entity('other') game.kill('other', 'script_killentity_user_3') print(other.trigger, game.entity('other')) => script_killentity_user_3 nil
        game.setFlag('a') game.setFlag('b') game.setFlag('b', false) print(game.flag('a'), game.flag('b')) => true false
        game.signal('plain') => plain
        print(game.players()[1].id, #game.players(), game.entity('@player') == game.players()[1], game.entity('me') == self) => player 1 true true
        print(#game.entities(), #game.entities('dummy'), game.entities('dummy')[1].id) => 3 2 other
        local n, m = game.random(), math.random(5, 6) print(n >= 0 and n < 1, n ~= game.random(), m == 5 or m == 6) => true true true
        local bat = game.entity(game.spawn('bat', {9, 2, 1}, {id = 'pet', health = 7})) print(bat.id, bat.health, bat.at[1], bat.parent.id, bat.age) => pet 7 9 me 0
        self.vars.a, self.vars.b, self.vars.c = 1 / 3, 'text', false self.vars.b = nil for k, v in pairs(self.vars) do game.vars[k] = v end print(self.vars.a, game.vars.a, game.vars.b, game.vars.c) => 0.33333333333333 0.333333 nil false
        game.perform({addVar = 'n', by = 2}) print(game.vars.n) => 2
        """)
    void readsAndSets(String source, String printed) {
        Play play = run(source);

        assertThat(errors(play)).isEmpty();
        assertThat(play.signals()).containsExactly(printed);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
        game.spawn('batt') => unknown model "batt". Did you mean "bat"?
        game.spawn('bat', nil, {velocty = {0, 0, 0}}) => Did you mean "velocity"?
        game.spawn('bat', nil, {id = 'player'}) => the game keeps "player"
        game.perform({shak = 3}) => Did you mean "shake"?
        game.steer(self, {0 / 0, 0, 0}) => a velocity is {x, y, z}
        game.kill(nil) => entity or id expected, got nil
        self.health = -1 => health: must be at least 0
        self.speed = 1 => Keep values of your own in its vars
        self.age = 1 => cannot be set
        self.deathConfig = 'explode' => unknown death flag
        self.vars.list = {} => a variable holds a number, a string or a boolean
        self.vars.text = ('x'):rep(257) => limit of 256 characters
        for i = 1, 65 do self.vars['v' .. i] = i end => limit of 64 variables
        game.vars.n = 1 / 0 => cannot take an infinite number
        """)
    void aMistakeIsAnErrorThatNamesIt(String source, String cause) {
        assertThat(errors(run(source))).singleElement().asString().contains("at line 1: ", cause);
    }

    @Test
    void theTickAndTheAgeGoUp() {
        Play play = run("print(game.tick - self.age, self.age)").idle(2);

        assertThat(play.signals()).hasSize(3).doesNotHaveDuplicates();
        assertThat(play.signals())
                .extracting(line -> line.toString().split(" ", -1)[0])
                .containsOnly("0");
    }

    @Test
    void aRoomsScriptHasArgumentsAndNoSelf() {
        Play play = Room.flat(6, 3)
                .with(lua("print(self, args.list[2], args.deep.word, args.none) game.spawn('coin', {5, 1, 1})"))
                .with("'triggers': [{'do': [{'call': 'test', 'args': {'list': [1, 2.5], 'deep': {'word': 'é'}}}]}]")
                .play()
                .idle(2);

        assertThat(play.signals()).containsExactly("nil 2.5 é nil");
        assertThat(play.all("coin")).hasSize(1);
    }

    @Test
    void onKillSeesTheTriggerAndTheVariables() {
        Play play = Room.flat(9, 3)
                .with(lua("if self.trigger then print(self.trigger, self.vars.n) else self.vars.n = 4 end"))
                .entity("it", "dummy", 6, 1, 1, "'onInit': [{'call': 'test'}], 'onKill': [{'call': 'test'}]")
                .play()
                .call("'call': 'kill', 'id': 'it', 'trigger': 'script_killentity_user_1'");

        assertThat(play.signals()).containsExactly("script_killentity_user_1 4");
    }

    @Test
    void aDefenseThatAScriptSetDecidesTheDeath() {
        Play play = run("""
            if self.age > 1 then return end
            game.entity('other').defense.burn.deathConfig = 'remove_corpse_ground remove_corpse_air'
            game.damage('other', 999, {type = 'burn'})""");

        assertThat(play.idle(300).entity("other").isCorpse()).isTrue();
    }

    @Test
    void aScriptFliesAShot() {
        Play play = Room.flat(12, 3)
                .with(lua("game.steer(self.id, {self.course[1], self.age % 20 < 10 and 0.1 or -0.1, self.course[3]})"))
                .model(
                        "hopper",
                        "'mode': 'projectile', 'animations': {'idle': {'loop': true, 'script': [{'call': 'test'}]}}")
                .play()
                .call(
                        "'call': 'spawn', 'model': 'hopper', 'at': [3, 2, 1], 'options': {'id': 's', 'velocity': [0.1, 0, 0]}");
        Entity shot = play.entity("s");

        assertThat(play.idle(10).entity("s").position().y()).isGreaterThan(2.7);
        assertThat(play.idle(11).entity("s").position().y()).isCloseTo(2, within(0.11));
        assertThat(shot.position().x()).isCloseTo(5, within(0.11));
    }

    @Test
    void aSpawnIsInTheRoomsAxesAndAnActionInItsEntitys() {
        Play play = run("""
            game.perform({face = {5.5, 1, 9}})
            game.spawn('bat', nil, {id = 'plain', positionOffset = {1, 0, 0}})
            game.perform({spawn = 'bat', id = 'turned', positionOffset = {1, 0, 0}})""");

        assertThat(play.entity("plain").start).isEqualTo(new Vector3d(6.5, 1, 1.5));
        assertThat(play.entity("turned").start).isEqualTo(new Vector3d(5.5, 1, 2.5));
    }

    @Test
    void anActionThatRunsOthersWaitsUntilTheScriptHasEnded() {
        Play play = run("""
            if game.flag('begun') then return end
            game.setFlag('begun')
            game.perform({['repeat'] = 2, ['do'] = {{signal = 'round'}, {wait = 5}}})
            print('end')""");

        assertThat(play.signals()).containsExactly("end", "round");
        assertThat(play.idle(20).signals()).containsExactly("end", "round", "round");
    }

    @Test
    void anIdMeansOnePlayerWhoeverIsNearest() {
        Play play = run("local all = game.players() if all[2] then all[2].at = {5, 1, 1} all[1].health = 1 end");
        play.session.join();

        play.idle(2);

        assertThat(play.player().vitals.health).isEqualTo(1);
        assertThat(play.entity("player2").vitals.health).isGreaterThan(1);
    }

    @Test
    void hundredsOfScriptedShotsUseLittleOfATick() {
        Play play = Play.of(LuaSamples.FOUNTAIN, "test", 1).idle(130);

        assertThat(errors(play)).isEmpty();
        assertThat(play.all("mote")).hasSizeGreaterThan(300);
        assertThat(WorkBudget.PER_TICK - play.world().budget.left()).isBetween(100_000, WorkBudget.PER_TICK / 4);
    }

    @Test
    void snapshotsRewindAndReplaysCoverIt() {
        Game game = new Game(7);
        assertThat(game.load(LuaSamples.FOUNTAIN)).isEmpty();
        game.step(20);
        GameSnapshot snapshot = game.snapshot();
        Map<String, Object> early = game.state();
        game.step(20);
        Map<String, Object> late = game.state();
        assertThat(late.get("vars")).isEqualTo(Map.of("fired", 120.0));

        game.restore(snapshot);
        assertThat(game.state()).isEqualTo(early);
        game.step(30);
        game.rewind(10);
        assertThat(game.state()).isEqualTo(late);

        Game viewer = new Game();
        viewer.playReplay(game.exportReplay());
        viewer.step(40);
        assertThat(viewer.state().get("hash")).isEqualTo(late.get("hash"));
    }

    @Test
    void aRestoreUndoesWhatAScriptSet() {
        Play play = run("""
            print(self.vars.n, #self.defense.burn.deathConfig)
            if self.age == 2 then self.vars.n, self.defense.burn.deathConfig = 1, 'none' while true do end end""");
        assertThat(play.signals()).hasSize(1);
        GameSnapshot snapshot = play.session.snapshot();
        List<Object> first = play.idle(2).signals().subList(1, 3);

        play.session.restore(snapshot);

        assertThat(first.get(1)).isEqualTo("1 0");
        assertThat(play.world().scripts.overruns).isEmpty();
        assertThat(play.idle(2).signals().subList(3, 5)).isEqualTo(first);
    }
}
