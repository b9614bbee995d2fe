package orbfall.core.lua;

import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** A function that is written in Java. */
final class BuiltIn extends VarArgFunction {
    interface Body {
        Varargs call(Arguments arguments);
    }

    private static final int CALL = 4;

    private final Meter meter;
    private final Body body;

    BuiltIn(Meter meter, String name, Body body) {
        this.meter = meter;
        this.name = name;
        this.body = body;
    }

    /** It counts toward the depth, as it may call others with no Lua between them. */
    @Override
    public Varargs invoke(Varargs values) {
        meter.spend(CALL);
        meter.enter();
        try {
            return body.call(new Arguments(meter, name, values));
        } finally {
            meter.leave();
        }
    }
}
