package orbfall.web.bridge;

import static java.util.Objects.requireNonNull;

import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.LuaEngine;
import orbfall.core.model.LuaPort;
import orbfall.web.page.LuaInterpreter;
import org.jspecify.annotations.Nullable;

/** Gives the rules the interpreter that the page has fetched. */
public final class PageLua implements LuaEngine {
    private final LuaInterpreter.Holder page;

    public PageLua(LuaInterpreter.Holder page) {
        this.page = page;
    }

    @Override
    @OnDemand(Part.LUA)
    public Program compile(String name, String source) {
        return new RemoteProgram(page.lua(), name, source);
    }

    /** Its port crosses to JavaScript once, which would be slow on every run. */
    @OnDemand(Part.LUA)
    private static final class RemoteProgram implements Program {
        private final LuaInterpreter.Program program;

        /** That of the run in hand. */
        private @Nullable LuaPort port;

        RemoteProgram(LuaInterpreter interpreter, String name, String source) {
            program = interpreter.compile(name, source, this::number, this::text);
        }

        @Override
        public String syntaxError() {
            return program.syntaxError();
        }

        @Override
        public int run(LuaPort newPort, String arguments, int steps, int tick, boolean hasSelf) {
            port = newPort;
            int used = program.run(arguments, steps, tick, hasSelf);
            port = null;
            return used;
        }

        @OnDemand(Part.LUA)
        private double number(int request, int entity, double x, double y, double z) {
            return requireNonNull(port).number(request, entity, x, y, z);
        }

        @OnDemand(Part.LUA)
        private @Nullable String text(int request, int entity, String given) {
            return requireNonNull(port).text(request, entity, given);
        }
    }
}
