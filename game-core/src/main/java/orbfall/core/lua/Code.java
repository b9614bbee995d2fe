package orbfall.core.lua;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.Prototype;

/** A compiled function. LuaJ runs its {@code code}, which {@link InstructionHook} overwrites as it goes. */
final class Code extends Prototype {
    private static final int LONGEST_NAME = 60;

    /** As they were compiled. */
    final int[] instructions;

    Code(Prototype compiled) {
        k = compiled.k;
        code = compiled.code;
        p = compiled.p;
        lineinfo = compiled.lineinfo;
        locvars = compiled.locvars;
        upvalues = compiled.upvalues;
        linedefined = compiled.linedefined;
        numparams = compiled.numparams;
        is_vararg = compiled.is_vararg;
        maxstacksize = compiled.maxstacksize;
        for (int i = 0; p.length == 0 && i < code.length; i++) {
            // A jump may close upvalues, and LuaJ fails at that in a function that can have none.
            code[i] &= Lua.GET_OPCODE(code[i]) == Lua.OP_JMP ? Lua.MASK_NOT_A : -1;
        }
        instructions = code.clone();
    }

    /** For an error's message: what a register was filled from, such as " (field 'at')". Empty if that is unclear. */
    String describe(int register, int pc) {
        if (Lua.ISK(register)) {
            return "";
        }
        LuaString local = getlocalname(register + 1, pc);
        if (local != null) {
            return label("local", local);
        }
        for (int earlier = pc - 1; earlier >= 0; earlier--) {
            int instruction = instructions[earlier];
            int operation = Lua.GET_OPCODE(instruction);
            if (Lua.testAMode(operation) && Lua.GETARG_A(instruction) == register) {
                return describeSource(instruction, earlier);
            }
        }
        return "";
    }

    String describeUpvalue(int index) {
        return label("upvalue", upvalues[index].name);
    }

    private String describeSource(int instruction, int pc) {
        int b = Lua.GETARG_B(instruction);
        return switch (Lua.GET_OPCODE(instruction)) {
            case Lua.OP_MOVE -> label("local", getlocalname(b + 1, pc));
            case Lua.OP_GETUPVAL -> describeUpvalue(b);
            case Lua.OP_GETTABUP -> labelKey(upvalues[b].name.raweq(LuaString.ENV) ? "global" : "field", instruction);
            case Lua.OP_GETTABLE -> labelKey("field", instruction);
            case Lua.OP_SELF -> labelKey("method", instruction);
            default -> "";
        };
    }

    private String labelKey(String kind, int instruction) {
        int key = Lua.GETARG_C(instruction);
        return Lua.ISK(key) && k[Lua.INDEXK(key)] instanceof LuaString name ? label(kind, name) : "";
    }

    private static String label(String kind, @Nullable LuaString name) {
        return name == null || name.m_length > LONGEST_NAME ? "" : " (" + kind + " '" + Strings.toJava(name) + "')";
    }
}
