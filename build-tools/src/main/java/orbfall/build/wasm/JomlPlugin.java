package orbfall.build.wasm;

import java.util.List;
import java.util.Map;
import java.util.Set;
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
    /** Their initialisers only look for options and features. Without them all are off, and no call waits on one. */
    private static final Set<String> UNCONFIGURED = Set.of("org.joml.Options", "org.joml.Runtime", "org.joml.Math");

    private static final Map<String, BiConsumer<ProgramEmitter, ValueType>> NEW_BODIES = Map.of(
            "org.joml.MemUtil#createInstance", JomlPlugin::safeMemory,
            "org.joml.Runtime#format", JomlPlugin::plainFormat,
            "org.joml.Math#sin", JomlPlugin::plainSine,
            "org.joml.Math#fma", JomlPlugin::multiplyThenAdd);

    @Override
    public void install(TeaVMHost host) {
        host.add(this);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("org.joml.")) {
            return;
        }
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            BiConsumer<ProgramEmitter, ValueType> newBody = NEW_BODIES.get(type.getName() + "#" + method.getName());
            if (newBody != null) {
                newBody.accept(ProgramEmitter.create(method, context.getHierarchy()), method.getResultType());
            } else if (method.getName().equals("<clinit>") && UNCONFIGURED.contains(type.getName())) {
                type.removeMethod(method);
            }
        }
    }

    private static void safeMemory(ProgramEmitter body, ValueType result) {
        body.construct("org.joml.MemUtil$MemUtilNIO").returnValue();
    }

    private static void plainFormat(ProgramEmitter body, ValueType result) {
        body.invoke(String.class, "valueOf", String.class, body.var(1, double.class))
                .returnValue();
    }

    /** Without the tables and polynomials that an option would choose. */
    private static void plainSine(ProgramEmitter body, ValueType number) {
        body.invoke(Math.class, "sin", double.class, body.var(1, number).cast(double.class))
                .cast(number)
                .returnValue();
    }

    /** This is what JOML does on the JVM too, unless a system property asks for the fused form. */
    private static void multiplyThenAdd(ProgramEmitter body, ValueType number) {
        body.var(1, number).mul(body.var(2, number)).add(body.var(3, number)).returnValue();
    }
}
