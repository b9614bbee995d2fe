package orbfall.core.lua;

import orbfall.core.model.LuaEngine;
import orbfall.core.model.LuaPort;
import org.jspecify.annotations.Nullable;

/** A {@link Sandbox} for the JVM, where games on several threads may share one content. It is made at its first use. */
public final class SharedSandbox implements LuaEngine {
    private @Nullable Sandbox sandbox;

    @Override
    public synchronized Program compile(String name, String source) {
        if (sandbox == null) {
            sandbox = new Sandbox();
        }
        Program program = sandbox.compile(name, source);
        return new Program() {
            @Override
            public String syntaxError() {
                return program.syntaxError();
            }

            @Override
            public int run(LuaPort port, String arguments, int steps, int tick, boolean hasSelf) {
                synchronized (SharedSandbox.this) {
                    return program.run(port, arguments, steps, tick, hasSelf);
                }
            }
        };
    }
}
