package orbfall.web.lua;

import orbfall.core.lua.Sandbox;
import orbfall.core.model.LuaEngine;
import orbfall.core.model.LuaPort;
import orbfall.web.page.LuaInterpreter;
import orbfall.web.page.LuaInterpreter.NumberRequests;
import orbfall.web.page.LuaInterpreter.TextRequests;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** What {@link LuaInterpreter} describes. */
public final class LuaExports {
    private static final Sandbox SANDBOX = new Sandbox();

    private LuaExports() {}

    @JSExport
    public static ExportedProgram compile(String name, String source, NumberRequests numbers, TextRequests texts) {
        return new ExportedProgram(SANDBOX.compile(name, source), new RemotePort(numbers, texts));
    }

    public static final class ExportedProgram {
        private final LuaEngine.Program program;
        private final LuaPort port;

        private ExportedProgram(LuaEngine.Program program, LuaPort port) {
            this.program = program;
            this.port = port;
        }

        @JSExport
        public String syntaxError() {
            return program.syntaxError();
        }

        @JSExport
        public int run(String arguments, int steps, int tick, boolean hasSelf) {
            return program.run(port, arguments, steps, tick, hasSelf);
        }
    }

    private record RemotePort(NumberRequests numbers, TextRequests texts) implements LuaPort {
        @Override
        public double number(int request, int entity, double x, double y, double z) {
            return numbers.ask(request, entity, x, y, z);
        }

        @Override
        public @Nullable String text(int request, int entity, String given) {
            return texts.ask(request, entity, given);
        }
    }
}
