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
import org.teavm.model.ValueType;
import org.teavm.model.emit.PhiEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Makes the constants of an enum that take no arguments in one loop, where javac writes out each twice. */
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
        if (constants.size() >= FEWEST_CONSTANTS && values != null && isPlain(type)) {
            removeConstructions(type, constants);
            writeLoop(ProgramEmitter.create(values, context.getHierarchy()), type.getName(), constants);
        }
    }

    /** An enum is final unless a constant has a body. One with fields could read a constant as it makes the next. */
    private static boolean isPlain(ClassHolder type) {
        return type.getName().startsWith("orbfall.")
                && type.hasModifier(ElementModifier.FINAL)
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
                } else if (instruction instanceof PutFieldInstruction put
                        && put.getField().getClassName().equals(name)
                        && constants.contains(put.getField().getFieldName())) {
                    put.delete();
                }
            }
        }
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
