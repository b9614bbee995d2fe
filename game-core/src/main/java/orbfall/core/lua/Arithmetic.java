package orbfall.core.lua;

import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaValue;

/** The arithmetic operators, by their instructions. */
final class Arithmetic {
    private Arithmetic() {}

    /** Both operands are numbers. LuaJ's own {@code %} is plain arithmetic, and so the same everywhere. */
    static LuaValue apply(Meter meter, int operation, LuaValue x, LuaValue y) {
        return switch (operation) {
            case Lua.OP_ADD -> x.add(y);
            case Lua.OP_SUB -> x.sub(y);
            case Lua.OP_MUL -> x.mul(y);
            // LuaJ makes NaN divided by 0 infinite.
            case Lua.OP_DIV -> LuaValue.valueOf(x.todouble() / y.todouble());
            case Lua.OP_MOD -> x.mod(y);
            case Lua.OP_UNM -> x.neg();
            default -> {
                meter.spend(PortableMath.COST);
                yield LuaValue.valueOf(PortableMath.power(x.todouble(), y.todouble()));
            }
        };
    }

    /** The name of its metamethod. */
    static LuaValue eventOf(int operation) {
        return switch (operation) {
            case Lua.OP_ADD -> LuaValue.ADD;
            case Lua.OP_SUB -> LuaValue.SUB;
            case Lua.OP_MUL -> LuaValue.MUL;
            case Lua.OP_DIV -> LuaValue.DIV;
            case Lua.OP_MOD -> LuaValue.MOD;
            case Lua.OP_UNM -> LuaValue.UNM;
            default -> LuaValue.POW;
        };
    }
}
