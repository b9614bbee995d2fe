package orbfall.build.wasm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.teavm.backend.wasm.model.WasmField;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmStructure;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionBuilder;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmStructNewDefault;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;
import org.teavm.vm.spi.After;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Makes each class's description and method table a constant. TeaVM makes them empty and fills them in as the module
 * starts, with code that names each table again for every field.
 */
@After(TrimPlugin.class) // That looks for what to leave out in the code that this replaces.
public final class ClassTablePlugin implements TeaVMPlugin {
    private static final String FILL_CLASS = "teavm@fillRegularClass";
    private static final String FILL_METHODS = "teavm@objectVirtualTable";

    @Override
    public void install(TeaVMHost host) {
        WasmEditing.whenGenerated(host, (context, start) -> {
            Tables tables = new Tables(new TypeTests(context.module()));
            WasmEditing.instructions(start, WasmInstruction.class).forEach(tables::absorb);
            context.module().functions.forEach(tables::dropIdleStores);
            tables.writeConstants();
        });
    }

    private static final class Tables {
        /** For each global that holds a table, the constants of its fields by their indexes. */
        private final Map<WasmGlobal, Map<Integer, WasmInstruction>> fields = new LinkedHashMap<>();

        private final TypeTests typeTests;

        Tables(TypeTests typeTests) {
            this.typeTests = typeTests;
        }

        /** Takes over the work of an instruction of the start function, if that is to fill in a table. */
        void absorb(WasmInstruction instruction) {
            if (instruction instanceof WasmCall call) {
                String name = call.getFunction().getName();
                List<WasmInstruction> arguments = constantsBefore(
                        call, call.getFunction().getType().getParameterTypes().size());
                // The methods of an array's class, which is not filled by FILL_CLASS, are left to TeaVM.
                if (FILL_CLASS.equals(name) || (FILL_METHODS.equals(name) && isTable(arguments.get(1)))) {
                    fields.put(((WasmGetGlobal) arguments.get(0)).getGlobal(), new TreeMap<>());
                    absorbBody(call.getFunction(), arguments);
                    delete(arguments, call);
                }
            } else if (instruction instanceof WasmStructSet set) {
                List<WasmInstruction> operands = constantsBefore(set, 2);
                if (operands.size() == 2 && isTable(operands.get(0))) {
                    store(operands.get(0), set, operands.get(1));
                    delete(operands, set);
                }
            }
        }

        private void absorbBody(WasmFunction filler, List<WasmInstruction> arguments) {
            for (WasmStructSet set : WasmEditing.instructions(filler, WasmStructSet.class)) {
                WasmInstruction value = set.getPrevious();
                store(resolve(value.getPrevious(), arguments), set, resolve(value, arguments));
            }
        }

        private void store(WasmInstruction table, WasmStructSet set, WasmInstruction value) {
            String field = nameOfField(set);
            if (field.equals("tag")
                    && value instanceof WasmInt32Constant tag
                    && !typeTests.anyAccepts(tag.getValue())) {
                // Most classes are never asked about, and without their own tags their descriptions are alike.
                fieldsOf(table).put(set.getFieldIndex(), new WasmInt32Constant(TypeTests.NO_TAG));
            } else if (!field.equals("vtable")) {
                // Constants cannot refer to each other, and only an array's class is ever asked for its method table.
                fieldsOf(table).put(set.getFieldIndex(), value);
            }
        }

        /** A static initialiser strikes itself from its class's description, even where it was never entered there. */
        void dropIdleStores(WasmFunction function) {
            for (WasmStructSet set : WasmEditing.instructions(function, WasmStructSet.class)) {
                List<WasmInstruction> operands = constantsBefore(set, 2);
                if (operands.size() == 2
                        && isTable(operands.get(0))
                        && nameOfField(set).equals("initializer")
                        && !fieldsOf(operands.get(0)).containsKey(set.getFieldIndex())) {
                    delete(operands, set);
                }
            }
        }

        void writeConstants() {
            fields.forEach((global, values) -> {
                WasmStructure type =
                        ((WasmStructNewDefault) global.getInitialValue().getFirst()).getType();
                global.getInitialValue().clear();
                WasmInstructionBuilder constant = global.getInitialValue().builder();
                for (WasmField field : type.getFields()) {
                    WasmInstruction value = values.get(field.getIndex());
                    if (value instanceof WasmGetGlobal get) {
                        constant.getGlobal(get.getGlobal());
                    } else if (value instanceof WasmFunctionReference reference) {
                        constant.funcRef(reference.getFunction());
                    } else if (field.getUnpackedType() instanceof WasmType.Reference reference) {
                        constant.nullConst(reference);
                    } else {
                        constant.i32Const(value instanceof WasmInt32Constant number ? number.getValue() : 0);
                    }
                }
                constant.structNew(type);
            });
        }

        private boolean isTable(WasmInstruction operand) {
            return operand instanceof WasmGetGlobal get && fields.containsKey(get.getGlobal());
        }

        private Map<Integer, WasmInstruction> fieldsOf(WasmInstruction table) {
            return Objects.requireNonNull(fields.get(((WasmGetGlobal) table).getGlobal()));
        }
    }

    /** The constants that come straight before an instruction, in their order: as many as are asked for, or fewer. */
    private static List<WasmInstruction> constantsBefore(WasmInstruction instruction, int count) {
        List<WasmInstruction> constants = new ArrayList<>();
        WasmInstruction previous = instruction.getPrevious();
        while (constants.size() < count && isConstant(previous)) {
            constants.add(0, previous);
            previous = previous.getPrevious();
        }
        return constants;
    }

    private static boolean isConstant(WasmInstruction instruction) {
        return instruction instanceof WasmInt32Constant
                || instruction instanceof WasmFunctionReference
                || (instruction instanceof WasmGetGlobal get && get.getGlobal().isImmutable());
    }

    private static WasmInstruction resolve(WasmInstruction operand, List<WasmInstruction> arguments) {
        return operand instanceof WasmGetLocal get
                ? arguments.get(get.getLocal().getIndex())
                : operand;
    }

    private static String nameOfField(WasmStructSet set) {
        return String.valueOf(set.getType().getFields().get(set.getFieldIndex()).getName());
    }

    private static void delete(List<WasmInstruction> operands, WasmInstruction operation) {
        operands.forEach(WasmInstruction::delete);
        operation.delete();
    }
}
