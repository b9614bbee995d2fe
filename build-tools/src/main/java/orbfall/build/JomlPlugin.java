package orbfall.build;

import java.util.Map;
import java.util.function.BiConsumer;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Lets TeaVM compile the real JOML jar. A few of its methods reach for Unsafe, reflection, DecimalFormat or
 * {@code Math.fma}; each gets a new body that does without.
 */
public final class JomlPlugin implements TeaVMPlugin, ClassHolderTransformer {
    private static final Map<String, BiConsumer<ProgramEmitter, ValueType>> NEW_BODIES = Map.of(
            "org.joml.MemUtil#createInstance",
            JomlPlugin::safeMemory,
            "org.joml.Options#decimalFormat",
            (body, result) -> body.constantNull(result).returnValue(),
            "org.joml.Runtime#hasFloatToRawIntBits",
            answer(true),
            "org.joml.Runtime#hasDoubleToRawLongBits",
            answer(true),
            "org.joml.Runtime#hasLongRotateLeft",
            answer(true),
            "org.joml.Runtime#hasMathFma",
            answer(false),
            "org.joml.Runtime#format",
            JomlPlugin::plainFormat,
            "org.joml.Math#fma",
            JomlPlugin::multiplyThenAdd);

    @Override
    public void install(TeaVMHost host) {
        host.add(this);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("org.joml.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            BiConsumer<ProgramEmitter, ValueType> newBody = NEW_BODIES.get(type.getName() + "#" + method.getName());
            if (newBody != null) {
                newBody.accept(ProgramEmitter.create(method, context.getHierarchy()), method.getResultType());
            }
        }
    }

    private static BiConsumer<ProgramEmitter, ValueType> answer(boolean yes) {
        return (body, result) -> body.constant(yes ? 1 : 0).returnValue();
    }

    private static void safeMemory(ProgramEmitter body, ValueType result) {
        body.construct("org.joml.MemUtil$MemUtilNIO").returnValue();
    }

    private static void plainFormat(ProgramEmitter body, ValueType result) {
        body.invoke(String.class, "valueOf", String.class, body.var(1, double.class))
                .returnValue();
    }

    /** This is what JOML does on the JVM too, unless a system property asks for the fused form. */
    private static void multiplyThenAdd(ProgramEmitter body, ValueType number) {
        body.var(1, number).mul(body.var(2, number)).add(body.var(3, number)).returnValue();
    }
}
