package orbfall.core.lua;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.DebugLib;

/**
 * LuaJ calls this before each instruction, and round each function. It pays for the work. Where LuaJ's way with an
 * instruction has no limit, or differs between platforms, this carries it out, and gives LuaJ one that does nothing.
 */
final class InstructionHook extends DebugLib {
    private static final int DO_NOTHING = jumpBy(0);
    private static final int SKIP_NEXT = jumpBy(1);

    /** A function that is running. */
    private static final class Frame {
        @Nullable
        LuaClosure closure;

        LuaValue[] registers = LuaValue.NOVALS;
        int extraArguments;
    }

    private final Meter meter;
    private final Table stringMethods;

    /** By the meter's depth. */
    private final Frame[] frames = new Frame[Meter.DEEPEST + 1];

    // The instruction that was last begun, which any error is put down to.
    private @Nullable Code lastCode;
    private int lastPc;

    InstructionHook(Meter meter, Table stringMethods) {
        this.meter = meter;
        this.stringMethods = stringMethods;
        Arrays.setAll(frames, depth -> new Frame());
    }

    void begin(Code script) {
        lastCode = script;
        lastPc = 0;
    }

    int line() {
        return requireNonNull(lastCode).lineinfo[lastPc];
    }

    /** Steps for an error that is caught, which takes a search of its function, and a trace of the stack. */
    int costOfError() {
        return 1000 + 20 * meter.depth() + requireNonNull(lastCode).code.length / 4;
    }

    @Override
    public void onCall(LuaClosure closure, Varargs extra, LuaValue[] registers) {
        meter.spend(Meter.ALLOCATION + registers.length / 4);
        meter.enter();
        Frame frame = frames[meter.depth()];
        frame.closure = closure;
        frame.registers = registers;
        frame.extraArguments = extra.narg();
    }

    @Override
    public void onReturn() {
        Frame frame = frames[meter.depth()];
        frame.closure = null;
        frame.registers = LuaValue.NOVALS;
        meter.leave();
    }

    @Override
    public String traceback(int level) {
        return "";
    }

    @Override
    public void onInstruction(int pc, Varargs results, int top) {
        Frame frame = frames[meter.depth()];
        Code code = (Code) requireNonNull(frame.closure).p;
        lastCode = code;
        lastPc = pc;
        meter.spend(1);
        int instruction = prepare(code.instructions[pc], frame, code, top);
        code.code[pc] = instruction;
    }

    /** Returns what is left for LuaJ to do. */
    private int prepare(int instruction, Frame frame, Code code, int top) {
        LuaValue[] registers = frame.registers;
        int operation = Lua.GET_OPCODE(instruction);
        int a = Lua.GETARG_A(instruction);
        int b = Lua.GETARG_B(instruction);
        int c = Lua.GETARG_C(instruction);
        switch (operation) {
            case Lua.OP_NEWTABLE -> {
                registers[a] = new Table(meter);
                return DO_NOTHING;
            }
            case Lua.OP_CONCAT -> {
                registers[a] = concatenate(registers, b, c);
                return DO_NOTHING;
            }
            case Lua.OP_ADD, Lua.OP_SUB, Lua.OP_MUL, Lua.OP_DIV, Lua.OP_MOD, Lua.OP_POW, Lua.OP_UNM -> {
                LuaValue left = operand(b, registers, code);
                LuaValue right = operation == Lua.OP_UNM ? left : operand(c, registers, code);
                if (operation == Lua.OP_POW
                        || operation == Lua.OP_DIV
                        || !Values.isNumber(left)
                        || !Values.isNumber(right)) {
                    registers[a] = calculate(instruction, left, right);
                    return DO_NOTHING;
                }
            }
            case Lua.OP_LT, Lua.OP_LE -> {
                LuaValue left = operand(b, registers, code);
                LuaValue right = operand(c, registers, code);
                return Values.isLess(meter, left, right, operation == Lua.OP_LE) == (a != 0) ? DO_NOTHING : SKIP_NEXT;
            }
            case Lua.OP_GETTABLE, Lua.OP_SELF, Lua.OP_GETTABUP -> {
                boolean isUpvalue = operation == Lua.OP_GETTABUP;
                LuaValue owner = isUpvalue ? upvalue(frame, b) : registers[b];
                if (owner instanceof LuaString) {
                    LuaValue method = stringMethods.get(operand(c, registers, code));
                    registers[operation == Lua.OP_SELF ? a + 1 : a] = owner;
                    registers[a] = method;
                    return DO_NOTHING;
                } else if (!owner.istable()) {
                    throw misuse("index", owner, isUpvalue ? code.describeUpvalue(b) : describe(b));
                }
            }
            case Lua.OP_SETTABLE, Lua.OP_SETTABUP -> {
                boolean isUpvalue = operation == Lua.OP_SETTABUP;
                LuaValue owner = isUpvalue ? upvalue(frame, a) : registers[a];
                if (!owner.istable()) {
                    throw misuse("index", owner, isUpvalue ? code.describeUpvalue(a) : describe(a));
                }
            }
            case Lua.OP_LEN -> {
                if (!registers[b].istable() && !(registers[b] instanceof LuaString)) {
                    throw misuse("get the length of", registers[b], describe(b));
                }
            }
            case Lua.OP_CALL, Lua.OP_TAILCALL, Lua.OP_TFORCALL -> {
                boolean isLoop = operation == Lua.OP_TFORCALL;
                if (!registers[a].isfunction()
                        && Values.handlerOf(registers[a], LuaValue.CALL).isnil()) {
                    throw isLoop ? misuse("loop over", registers[a], "") : misuse("call", registers[a], describe(a));
                }
                meter.passValues(b == 0 && !isLoop ? top - a - 1 : b);
                meter.passValues(c);
            }
            case Lua.OP_FORPREP -> checkBounds(registers, a);
            case Lua.OP_EQ -> {
                if (operand(b, registers, code) instanceof LuaString string) {
                    meter.scan(string.m_length);
                }
            }
            case Lua.OP_RETURN, Lua.OP_SETLIST -> meter.passValues(b == 0 ? top - a : b);
            case Lua.OP_VARARG -> meter.spend(b + frame.extraArguments * (b + 1) / 8);
            case Lua.OP_LOADNIL -> meter.spend(b / 8);
            case Lua.OP_JMP -> meter.spend(a == 0 ? 0 : registers.length / 8);
            case Lua.OP_CLOSURE -> {
                int upvalues = code.p[Lua.GETARG_Bx(instruction)].upvalues.length;
                meter.spend(2 * Meter.ALLOCATION + upvalues * (2 + registers.length / 8));
            }
            default -> {}
        }
        return instruction;
    }

    private LuaValue calculate(int instruction, LuaValue left, LuaValue right) {
        int operation = Lua.GET_OPCODE(instruction);
        LuaValue x = Values.toNumber(meter, left);
        LuaValue y = Values.toNumber(meter, right);
        if (!x.isnil() && !y.isnil()) {
            return Arithmetic.apply(meter, operation, x, y);
        }
        LuaValue handler = Values.handlerOf(left, right, Arithmetic.eventOf(operation));
        if (handler.isnil()) {
            int register = x.isnil() ? Lua.GETARG_B(instruction) : Lua.GETARG_C(instruction);
            throw misuse("perform arithmetic on", x.isnil() ? left : right, describe(register));
        }
        return handler.call(left, right);
    }

    /** From the right, as Lua does. Each run of strings and numbers is joined at once. */
    private LuaValue concatenate(LuaValue[] registers, int first, int last) {
        LuaValue right = registers[last];
        int next = last - 1;
        while (next >= first) {
            int from = next + 1;
            while (from > first && Values.isStringOrNumber(right) && Values.isStringOrNumber(registers[from - 1])) {
                from--;
            }
            if (from <= next) {
                ByteBuilder joined = new ByteBuilder(meter);
                for (int i = from; i <= next; i++) {
                    joined.add(Values.toString(meter, registers[i]));
                }
                right = joined.add(Values.toString(meter, right)).build();
                next = from - 1;
            } else {
                right = concatenateByHandler(registers[next], right, next);
                next--;
            }
        }
        return right;
    }

    private LuaValue concatenateByHandler(LuaValue left, LuaValue right, int leftRegister) {
        LuaValue handler = Values.handlerOf(left, right, LuaValue.CONCAT);
        if (handler.isnil()) {
            boolean isLeft = !Values.isStringOrNumber(left);
            throw misuse("concatenate", isLeft ? left : right, describe(isLeft ? leftRegister : leftRegister + 1));
        }
        return handler.call(left, right);
    }

    private static void checkBounds(LuaValue[] registers, int first) {
        for (int i = first; i < first + 3; i++) {
            if (!Values.isNumber(registers[i])) {
                String part = i == first ? "initial value" : i == first + 1 ? "limit" : "step";
                throw ScriptError.of("'for' " + part + " must be a number");
            }
        }
    }

    private String describe(int register) {
        return requireNonNull(lastCode).describe(register, lastPc);
    }

    private static ScriptError misuse(String deed, LuaValue value, String source) {
        return ScriptError.of("attempt to " + deed + " a " + value.typename() + " value" + source);
    }

    private static LuaValue operand(int field, LuaValue[] registers, Code code) {
        return Lua.ISK(field) ? code.k[Lua.INDEXK(field)] : registers[field];
    }

    private static LuaValue upvalue(Frame frame, int index) {
        return requireNonNull(frame.closure).upValues[index].getValue();
    }

    private static int jumpBy(int instructions) {
        return ((Lua.MAXARG_sBx + instructions) << Lua.POS_Bx) | Lua.OP_JMP;
    }
}
