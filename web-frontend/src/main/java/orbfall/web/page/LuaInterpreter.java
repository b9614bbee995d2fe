package orbfall.web.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The exports of the interpreter's own module, which {@code LuaExports} makes. They mirror {@code LuaEngine}. */
public interface LuaInterpreter extends JSObject {
    /** The two functions are the port, for every run of the program. */
    Program compile(String name, String source, NumberRequests numbers, TextRequests texts);

    interface Program extends JSObject {
        String syntaxError();

        int run(String arguments, int steps, int tick, boolean hasSelf);
    }

    @JSFunctor
    interface NumberRequests extends JSObject {
        double ask(int request, int entity, double x, double y, double z);
    }

    @JSFunctor
    interface TextRequests extends JSObject {
        @Nullable
        String ask(int request, int entity, String given);
    }

    /** Where the page keeps it. */
    interface Holder extends JSObject {
        /** Call only for a file that has {@code lua}, before which the page has fetched it. */
        LuaInterpreter lua();
    }
}
