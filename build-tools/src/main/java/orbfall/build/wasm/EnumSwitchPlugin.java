package orbfall.build.wasm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.SwitchInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;
import org.teavm.model.util.DefinitionExtractor;
import org.teavm.model.util.ProgramUtils;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Makes a switch on an enum go by its ordinal. In case the enum is compiled again, javac goes through a table from
 * ordinals to cases, which a class of its own fills in as the program runs.
 */
public final class EnumSwitchPlugin implements TeaVMPlugin, ClassHolderTransformer {
    private static final String TABLE_PREFIX = "$SwitchMap$";

    @Override
    public void install(TeaVMHost host) {
        host.add(this);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (type.getName().startsWith("orbfall.") && method.getProgram() != null) {
                Code code = new Code(method.getProgram());
                for (SwitchInstruction choice : code.all(SwitchInstruction.class)) {
                    bypassTable(choice, code, context.getHierarchy().getClassSource());
                }
            }
        }
    }

    private static void bypassTable(SwitchInstruction choice, Code code, ClassReaderSource classes) {
        if (!(code.sourceOf(choice.getCondition()) instanceof GetElementInstruction lookup
                && code.sourceOf(lookup.getArray()) instanceof UnwrapArrayInstruction array
                && code.sourceOf(array.getArray()) instanceof GetFieldInstruction table
                && table.getField().getFieldName().startsWith(TABLE_PREFIX))) {
            return;
        }
        Map<Integer, Integer> ordinals = ordinalsByCase(table.getField(), classes);
        choice.getEntries()
                .forEach(entry -> entry.setCondition(Objects.requireNonNull(ordinals.get(entry.getCondition()))));

        AssignInstruction ordinal = new AssignInstruction();
        ordinal.setAssignee(lookup.getIndex());
        ordinal.setReceiver(lookup.getReceiver());
        lookup.replace(ordinal);
        array.delete();
        if (table.getPrevious() instanceof InitClassInstruction init
                && init.getClassName().equals(table.getField().getClassName())) {
            init.delete();
        }
        NullConstantInstruction noTable = new NullConstantInstruction();
        noTable.setReceiver(table.getReceiver());
        table.replace(noTable);
    }

    /** Reads the code that fills a table. Each of its lines is {@code table[Enum.CONSTANT.ordinal()] = case}. */
    private static Map<Integer, Integer> ordinalsByCase(FieldReference table, ClassReaderSource classes) {
        var filler = classes.get(table.getClassName()).getMethod(new MethodDescriptor("<clinit>", void.class));
        Code code = new Code(ProgramUtils.copy(filler.getProgram()));
        Map<Integer, Integer> ordinals = new HashMap<>();
        for (PutElementInstruction line : code.all(PutElementInstruction.class)) {
            if (code.sourceOf(line.getArray()) instanceof UnwrapArrayInstruction array
                    && code.sourceOf(array.getArray()) instanceof GetFieldInstruction filled
                    && filled.getField().equals(table)
                    && code.sourceOf(line.getIndex()) instanceof InvokeInstruction ordinal
                    && code.sourceOf(ordinal.getInstance()) instanceof GetFieldInstruction constant
                    && code.sourceOf(line.getValue()) instanceof IntegerConstantInstruction number) {
                ordinals.put(number.getConstant(), ordinalOf(constant.getField(), classes));
            }
        }
        return ordinals;
    }

    private static int ordinalOf(FieldReference constant, ClassReaderSource classes) {
        return classes.get(constant.getClassName()).getFields().stream()
                .filter(field -> field.hasModifier(ElementModifier.ENUM))
                .map(FieldReader::getName)
                .toList()
                .indexOf(constant.getFieldName());
    }

    /** A method's instructions. Each variable is set by only one. */
    private static final class Code {
        private final List<Instruction> instructions = new ArrayList<>();
        private final Map<Variable, Instruction> sources = new HashMap<>();

        Code(Program program) {
            program.getBasicBlocks().forEach(block -> block.forEach(instructions::add));
            DefinitionExtractor definitions = new DefinitionExtractor();
            for (Instruction instruction : instructions) {
                instruction.acceptVisitor(definitions);
                for (Variable variable : definitions.getDefinedVariables()) {
                    sources.put(variable, instruction);
                }
            }
        }

        <T extends Instruction> List<T> all(Class<T> kind) {
            return instructions.stream()
                    .filter(kind::isInstance)
                    .map(kind::cast)
                    .toList();
        }

        /** What computes a variable's value, through any copies. Null for a parameter, or where branches meet. */
        @Nullable
        Instruction sourceOf(Variable variable) {
            Instruction source = sources.get(variable);
            return source instanceof AssignInstruction copy ? sourceOf(copy.getAssignee()) : source;
        }
    }
}
