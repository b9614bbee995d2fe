package orbfall.build.wasm;

import java.util.List;
import java.util.stream.Collectors;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.emit.PhiEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.ArrayElementType;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Shortens the code that makes an enum's constants, in which javac writes out each twice: to make it, and to list it.
 * Those that take no arguments are made in one loop. Others are listed as they are made.
 */
public final class EnumConstantsPlugin implements TeaVMPlugin, ClassHolderTransformer {
    private static final MethodDescriptor INITIALISER = new MethodDescriptor("<clinit>", void.class);
    private static final MethodDescriptor PLAIN_CONSTRUCTOR =
            new MethodDescriptor("<init>", String.class, int.class, void.class);

    /** With fewer, the loop is the longer. */
    private static final int FEWEST_CONSTANTS = 3;

    @Override
    public void install(TeaVMHost host) {
        host.add(this);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        List<String> constants = type.getFields().stream()
                .filter(field -> field.hasModifier(ElementModifier.ENUM))
                .map(FieldHolder::getName)
                .toList();
        MethodHolder values =
                type.getMethod(new MethodDescriptor("$values", ValueType.arrayOf(ValueType.object(type.getName()))));
        if (values == null
                || constants.size() < FEWEST_CONSTANTS
                || !type.getName().startsWith("orbfall.")) {
            return;
        }
        if (isPlain(type)) {
            removeConstructions(type, constants);
            writeLoop(ProgramEmitter.create(values, context.getHierarchy()), type.getName(), constants);
        } else {
            listAsMade(type, constants, values);
        }
    }

    /** An enum is final unless a constant has a body. One with fields could read a constant as it makes the next. */
    private static boolean isPlain(ClassHolder type) {
        return type.hasModifier(ElementModifier.FINAL)
                && type.getFields().stream().allMatch(field -> field.hasModifier(ElementModifier.STATIC))
                && type.getMethods().stream()
                        .filter(method -> method.getName().equals("<init>"))
                        .allMatch(constructor -> constructor.getDescriptor().equals(PLAIN_CONSTRUCTOR));
    }

    /** The initialiser calls {@code $values} straight after them, and before any code of the enum's own. */
    private static void removeConstructions(ClassHolder type, List<String> constants) {
        String name = type.getName();
        for (BasicBlock block : type.getMethod(INITIALISER).getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof ConstructInstruction made
                        && made.getType().equals(name)) {
                    NullConstantInstruction nothing = new NullConstantInstruction();
                    nothing.setReceiver(made.getReceiver());
                    made.replace(nothing);
                } else if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getClassName().equals(name)
                        && call.getMethod().getDescriptor().equals(PLAIN_CONSTRUCTOR)) {
                    call.delete();
                } else if (instruction instanceof PutFieldInstruction put && isConstant(put, type, constants)) {
                    put.delete();
                }
            }
        }
    }

    /** Each constant's ordinal gives its place, so the code is the same for all, which compresses well. */
    private static void listAsMade(ClassHolder type, List<String> constants, MethodHolder values) {
        Program program = type.getMethod(INITIALISER).getProgram();
        IntegerConstantInstruction size = new IntegerConstantInstruction();
        size.setConstant(constants.size());
        size.setReceiver(program.createVariable());
        ConstructArrayInstruction list = new ConstructArrayInstruction();
        list.setItemType(ValueType.object(type.getName()));
        list.setSize(size.getReceiver());
        list.setReceiver(program.createVariable());
        UnwrapArrayInstruction items = new UnwrapArrayInstruction(ArrayElementType.OBJECT);
        items.setArray(list.getReceiver());
        items.setReceiver(program.createVariable());
        program.basicBlockAt(0).addFirstAll(List.of(size, list, items));

        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof PutFieldInstruction put && isConstant(put, type, constants)) {
                    put.insertPreviousAll(putAtOrdinal(put.getValue(), items.getReceiver(), program));
                } else if (instruction instanceof InvokeInstruction call
                        && call.getMethod().equals(values.getReference())) {
                    AssignInstruction listed = new AssignInstruction();
                    listed.setAssignee(list.getReceiver());
                    listed.setReceiver(call.getReceiver());
                    call.replace(listed);
                }
            }
        }
    }

    private static List<Instruction> putAtOrdinal(Variable constant, Variable items, Program program) {
        InvokeInstruction ordinal = new InvokeInstruction();
        ordinal.setType(InvocationType.SPECIAL);
        ordinal.setMethod(new MethodReference(Enum.class, "ordinal", int.class));
        ordinal.setInstance(constant);
        ordinal.setReceiver(program.createVariable());
        PutElementInstruction put = new PutElementInstruction(ArrayElementType.OBJECT);
        put.setArray(items);
        put.setIndex(ordinal.getReceiver());
        put.setValue(constant);
        return List.of(ordinal, put);
    }

    private static boolean isConstant(PutFieldInstruction put, ClassHolder type, List<String> constants) {
        return put.getField().getClassName().equals(type.getName())
                && constants.contains(put.getField().getFieldName());
    }

    /** The body of {@code $values}: it makes them all, sets each one's field, and returns them. */
    private static void writeLoop(ProgramEmitter code, String type, List<String> constants) {
        String names =
                constants.stream().map(name -> name + EnumNames.SEPARATOR).collect(Collectors.joining());
        ValueEmitter values = code.constructArray(ValueType.object(type), constants.size());
        BasicBlock loop = code.prepareBlock();
        PhiEmitter ordinal = code.phi(int.class, loop);
        code.constant(0).propagateTo(ordinal);
        code.jump(loop);

        code.enter(loop);
        ValueEmitter name = code.invoke(EnumNames.class, "at", String.class, code.constant(names), ordinal.getValue());
        values.setElement(ordinal.getValue(), code.construct(type, name, ordinal.getValue()));
        ValueEmitter next = ordinal.getValue().add(1);
        code.when(next.isLessThan(code.constant(constants.size()))).thenDo(() -> {
            next.propagateTo(ordinal);
            code.jump(loop);
        });

        for (int i = 0; i < constants.size(); i++) {
            code.setField(type, constants.get(i), values.getElement(i));
        }
        values.returnValue();
    }
}
