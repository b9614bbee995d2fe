package orbfall.core.lua;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.model.LuaEngine;
import orbfall.core.model.LuaPort;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** All that a script can reach, made as new for each run. It runs one script at a time, on one thread. */
public final class Sandbox implements LuaEngine {
    /** What a fault in the interpreter itself is reported as. Its own words would differ between platforms. */
    public static final String INTERNAL_ERROR = "the interpreter failed";

    /** In bytes. */
    private static final int LONGEST_MESSAGE = 300;

    private static final int MOST_KNOWN_ARGUMENTS = 200;

    private static final LuaString SELF = Strings.toLua("self");
    private static final LuaString ARGS = Strings.toLua("args");
    private static final LuaString TICK = Strings.toLua("tick");
    private static final LuaString VARS = Strings.toLua("vars");

    private final Meter meter = new Meter();
    private final GameClient client = new GameClient(meter);
    private final GameLibrary gameFunctions = new GameLibrary(client);
    private final Library globals = new Library(meter);
    private final List<Library> libraries = new ArrayList<>(List.of(globals));
    private final Library game = addLibrary("game");
    private final InstructionHook hook;

    /** LuaJ finds the hook through this. No script sees it. */
    private final Globals hookHolder = new Globals();

    /** By their JSON. A shot's script has the same on every tick. */
    private final Map<String, @Nullable Object> knownArguments = new LinkedHashMap<>();

    /** The name of the script that is running. */
    private String running = "";

    public Sandbox() {
        Library string = addLibrary("string");
        StringLibrary.define(string);
        MathLibrary.define(addLibrary("math"), gameFunctions::random);
        TableLibrary.define(addLibrary("table"));
        BaseLibrary.define(globals, this::catchError);
        gameFunctions.define(game);
        globals.define("print", gameFunctions::print);
        // Each run supplies these.
        globals.define("self", LuaValue.FALSE);
        globals.define("args", LuaValue.FALSE);
        game.define("tick", LuaValue.FALSE);
        game.define("vars", LuaValue.FALSE);
        hook = new InstructionHook(meter, string);
        hookHolder.debuglib = hook;
    }

    @Override
    public Program compile(String name, String source) {
        try {
            return new Script(name, ScriptCompiler.compile(source), "");
        } catch (SyntaxError e) {
            return new Script(name, ScriptCompiler.compile(""), String.valueOf(e.getMessage()));
        }
    }

    private Library addLibrary(String name) {
        Library library = new Library(meter);
        libraries.add(library);
        globals.define(name, library);
        return library;
    }

    /** It costs no steps, since whether they are known is no part of a game's state. */
    private @Nullable Object parseArguments(String json) {
        if (knownArguments.size() > MOST_KNOWN_ARGUMENTS) {
            knownArguments.clear();
        }
        return knownArguments.computeIfAbsent(json, JsonValues::parse);
    }

    /** What {@code pcall} returns for an error. One of a limit goes on up. */
    private LuaValue catchError(LuaError thrown) {
        ScriptError error = ScriptError.from(thrown);
        if (!error.canBeCaught()) {
            throw error;
        }
        meter.spend(hook.costOfError());
        if (error.kind == ScriptError.Kind.VALUE) {
            return error.value;
        }
        return new ByteBuilder(meter)
                .add(running + ":" + hook.line() + ": ")
                .add((LuaString) error.value)
                .build();
    }

    private final class Script implements Program {
        private final String name;
        private final Code code;
        private final String syntaxError;

        Script(String name, Code code, String syntaxError) {
            this.name = name;
            this.code = code;
            this.syntaxError = syntaxError;
        }

        @Override
        public String syntaxError() {
            return syntaxError;
        }

        @Override
        public int run(LuaPort port, String arguments, int steps, int tick, boolean hasSelf) {
            Object parsed = parseArguments(arguments);
            running = name;
            client.connect(port);
            hook.begin(code);
            meter.begin(steps);
            try {
                prepareGlobals(parsed, tick, hasSelf);
                LuaClosure closure = new LuaClosure(code, hookHolder);
                closure.upValues[0].setValue(globals);
                closure.call();
                return meter.end();
            } catch (LuaError e) {
                int used = meter.end();
                report(ScriptError.from(e), port);
                return used + hook.costOfError();
            } finally {
                client.connect(null);
            }
        }

        private void prepareGlobals(@Nullable Object arguments, int tick, boolean hasSelf) {
            for (int i = 0; i < libraries.size(); i++) {
                libraries.get(i).reset();
            }
            gameFunctions.self = hasSelf ? client.entity(LuaPort.SELF) : LuaValue.NIL;
            globals.supply(SELF, gameFunctions.self);
            globals.supply(ARGS, JsonValues.toLua(meter, arguments));
            game.supply(TICK, LuaValue.valueOf(tick));
            game.supply(VARS, new VariablesTable(client, LuaPort.RUN));
        }

        private void report(ScriptError error, LuaPort port) {
            LuaString cause = Values.toString(meter, error.value);
            boolean isExhausted = error.kind == ScriptError.Kind.EXHAUSTION;
            port.text(
                    isExhausted ? LuaPort.EXHAUST : LuaPort.FAIL,
                    hook.line(),
                    Strings.toJava(cause.substring(0, Math.min(cause.m_length, LONGEST_MESSAGE))));
        }
    }
}
