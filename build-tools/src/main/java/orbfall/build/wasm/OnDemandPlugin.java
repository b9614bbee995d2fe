package orbfall.build.wasm;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.AccessLevel;
import org.teavm.model.AnnotationReader;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Keeps each method that is marked {@code OnDemand} as a function of its own, with a name that split-module.js knows. */
public final class OnDemandPlugin extends AbstractDependencyListener implements TeaVMPlugin {
    private static final String ANNOTATION = "orbfall.core.loading.OnDemand";
    private static final String SUFFIX = "@onDemand:";
    private static final String DEFAULT_PART = "EXTRAS";

    private final Map<MethodReference, String> parts = new HashMap<>();

    @Override
    public void install(TeaVMHost host) {
        host.add(this);
        WasmEditing.whenGenerated(host, (context, start) -> {
            for (WasmFunction function : context.module().functions) {
                String part = parts.get(function.getJavaMethod());
                if (part != null) {
                    function.setName(function.getName() + SUFFIX + part);
                }
            }
        });
    }

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency reached) {
        MethodReader method = reached.getMethod();
        AnnotationReader mark =
                method == null ? null : markOf(method, agent.getClassSource().get(method.getOwnerName()));
        if (mark != null) {
            AnnotationValue part = mark.getValue("value");
            parts.put(
                    method.getReference(),
                    part == null ? DEFAULT_PART : part.getEnumValue().getFieldName());
            // It then counts as called from outside, so TeaVM does not fold it into its only caller.
            reached.use();
        }
    }

    private static @Nullable AnnotationReader markOf(MethodReader method, ClassReader owner) {
        boolean needsInstance = !method.hasModifier(ElementModifier.STATIC) && method.getLevel() != AccessLevel.PRIVATE;
        AnnotationReader own = method.getAnnotations().get(ANNOTATION);
        return own == null && needsInstance ? owner.getAnnotations().get(ANNOTATION) : own;
    }
}
