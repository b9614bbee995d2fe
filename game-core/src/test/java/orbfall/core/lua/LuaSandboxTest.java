package orbfall.core.lua;

import static orbfall.core.lua.LuaPlay.errors;
import static orbfall.core.lua.LuaPlay.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import orbfall.core.Play;
import orbfall.core.lua.LuaSamples.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The language, its limits, and what a script cannot reach. */
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LuaSandboxTest {
    @ParameterizedTest
    @FieldSource("orbfall.core.lua.LuaSamples#LANGUAGE")
    void printsWhatLuaDoes(Sample sample) {
        Play play = run(sample.source());

        assertThat(errors(play)).isEmpty();
        assertThat(play.signals()).containsExactly(sample.outcome());
    }

    @ParameterizedTest
    @FieldSource("orbfall.core.lua.LuaSamples#RUNAWAYS")
    void aRunawayEndsInOneErrorAndTheGameGoesOn(Sample sample) {
        Play play = run("-- a comment\n" + sample.source()).hold(Play.EAST, 5);

        assertThat(errors(play))
                .singleElement()
                .asString()
                .startsWith("the script \"test\" failed at line 2: ")
                .contains(sample.outcome());
        assertThat(play.at().x()).isGreaterThan(1.5);
    }

    @Test
    void aScriptThatRanOutOfStepsGetsFewerButStillRuns() {
        Play play = run("game.vars.rounds = 0 while true do game.vars.rounds = game.vars.rounds + 1 end");
        double first = (Double) play.world().run.variables.get("rounds");

        double later = (Double) play.idle(1).world().run.variables.get("rounds");

        assertThat(later).isPositive().isLessThan(first / 50);
    }

    @Test
    void theTickHasALimitOverAllItsScripts() {
        String level = LuaSamples.levelOf(Collections.nCopies(40, "for i = 1, 400000 do end print('done')"));

        Play play = Play.of(level, "test", 1).idle(1);

        assertThat(play.signals()).hasSize(3);
        assertThat(errors(play)).singleElement().asString().contains("steps of work a tick");
    }

    @Test
    void aScriptThatCallsItselfEndsWithTheTick() {
        Play play = run("game.perform({call = 'test'}) game.perform({call = 'test'})");

        assertThat(errors(play)).singleElement().asString().contains("steps of work a tick");
    }

    @Test
    void whatAScriptMakesUpCannotPileUp() {
        Play calls = run("for i = 1, 50 do game.perform({call = game.tick .. '-' .. i}) end")
                .idle(9);
        Play patches =
                run("for i = 1, 200 do game.perform({terrain = {'2'}}) end").idle(9);
        Play errors =
                run("for i = 1, 50 do game.perform({call = 'muster', args = {model = game.tick .. '-' .. i}}) end")
                        .idle(9);

        assertThat(calls.world().run.hostScripts).hasSize(100);
        assertThat(patches.world().reshapeCount()).isEqualTo(1000);
        assertThat(errors(errors)).hasSize(200);
    }

    @Test
    void onlyItsFirstErrorIsReported() {
        assertThat(errors(run("\nerror('at ' .. game.tick)").idle(9)))
                .singleElement()
                .asString()
                .matches("the script \"test\" failed at line 2: at \\d");
    }

    @Test
    void anErrorNamesWhatWasMisused() {
        assertThat(errors(run("local function f()\n  return self.position[1]\nend\nf()")))
                .containsExactly(
                        "the script \"test\" failed at line 2: attempt to index a nil value (field 'position')");
        assertThat(run("print(pcall(function() error('mine') end))").signals()).containsExactly("false test:1: mine");
    }

    @Test
    void theseAreAllTheGlobals() {
        Play play = run("for name in pairs(_G) do print(name) end");

        assertThat(play.signals()).containsExactlyInAnyOrder((Object[])
                ("_G _VERSION args assert error game getmetatable ipairs math next"
                                + " pairs pcall print rawequal rawget rawlen rawset select self setmetatable string"
                                + " table tonumber tostring type xpcall")
                        .split(" ", -1));
        assertThat(run("print(string.dump, getmetatable(''), getmetatable(print))")
                        .signals())
                .containsExactly("nil nil nil");
    }

    @Test
    void nothingButVariablesLastsFromCallToCall() {
        String vandal = """
            print(kept, math.pi > 3, ('x'):len(), game.spawn ~= nil, getmetatable(table), args.mark, self.vars.kept)
            kept, math.pi, string.len, game.spawn, args.mark, self.vars.kept = 1, 3, nil, nil, 1, 1
            setmetatable(table, {}) rawset(_G, 'print', nil)""";

        Play play =
                Play.of(LuaSamples.levelOf(List.of(vandal, vandal)), "test", 1).idle(1);

        assertThat(play.signals()).containsExactly("nil true 1 true nil nil nil", "nil true 1 true nil nil 1");
    }
}
