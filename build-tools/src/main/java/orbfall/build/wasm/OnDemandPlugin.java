package orbfall.build.wasm;

import java.util.HashSet;
import java.util.Set;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.ElementReader;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Keeps each method that is marked {@code OnDemand} as a function of its own, with a name that split-module.js knows. */
public final class OnDemandPlugin extends AbstractDependencyListener implements TeaVMPlugin {
    private static final String ANNOTATION = "orbfall.core.loading.OnDemand";
    private static final String SUFFIX = "@onDemand";

    private final Set<MethodReference> marked = new HashSet<>();

    @Override
    public void install(TeaVMHost host) {
        host.add(this);
        WasmEditing.whenGenerated(host, (context, start) -> {
            for (WasmFunction function : context.module().functions) {
                if (marked.contains(function.getJavaMethod())) {
                    function.setName(function.getName() + SUFFIX);
                }
            }
        });
    }

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency reached) {
        MethodReader method = reached.getMethod();
        if (method != null && isMarked(method, agent.getClassSource().get(method.getOwnerName()))) {
            marked.add(method.getReference());
            // It then counts as called from outside, so TeaVM does not fold it into its only caller.
            reached.use();
        }
    }

    private static boolean isMarked(MethodReader method, ClassReader owner) {
        boolean needsInstance = !method.hasModifier(ElementModifier.STATIC) && method.getLevel() != AccessLevel.PRIVATE;
        return hasAnnotation(method) || (needsInstance && hasAnnotation(owner));
    }

    private static boolean hasAnnotation(ElementReader element) {
        return element.getAnnotations().get(ANNOTATION) != null;
    }
}
