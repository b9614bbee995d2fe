package orbfall.build.wasm;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContext;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmCallReference;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.model.ElementModifier;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Initialises the game's enums as the module starts. TeaVM makes an indirect call before each use of a constant. */
public final class EagerEnumPlugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        WasmEditing.whenGenerated(host, EagerEnumPlugin::hoist);
    }

    private static void hoist(WasmGCCodeGenContext context, WasmFunction start) {
        Set<WasmGlobal> initialisers = enumInitialisers(context);
        // What runs during an initialisation keeps its checks, since another enum may not have had its turn.
        Set<WasmFunction> early = new HashSet<>();
        for (WasmGlobal initialiser : initialisers) {
            addWithCallees(
                    ((WasmFunctionReference) initialiser.getInitialValue().getFirst()).getFunction(), early);
        }
        for (WasmFunction function : context.module().functions) {
            if (!early.contains(function)) {
                removeChecks(function, initialisers);
            }
        }
        for (WasmGlobal initialiser : initialisers) {
            start.getBody()
                    .builder()
                    .getGlobal(initialiser)
                    .callReference(context.functionTypes().of(null));
        }
    }

    private static Set<WasmGlobal> enumInitialisers(WasmGCCodeGenContext context) {
        Set<String> globals = new HashSet<>();
        context.module().globals.forEach(global -> globals.add(global.getName()));
        Set<WasmGlobal> initialisers = new LinkedHashSet<>();
        for (String name : context.classes().getClassNames()) {
            // Asking after a class that has no initialiser in the module would add it, too late to be generated.
            if (name.startsWith("orbfall.")
                    && context.classes().get(name).hasModifier(ElementModifier.ENUM)
                    && globals.contains(context.names().suggestForClass(name) + "@initializer")) {
                initialisers.add(context.classInfoProvider().getClassInfo(name).getInitializerPointer());
            }
        }
        return initialisers;
    }

    private static void addWithCallees(WasmFunction function, Set<WasmFunction> functions) {
        if (functions.add(function)) {
            WasmEditing.instructions(function, WasmCall.class)
                    .forEach(call -> addWithCallees(call.getFunction(), functions));
        }
    }

    private static void removeChecks(WasmFunction function, Set<WasmGlobal> initialisers) {
        for (WasmGetGlobal get : WasmEditing.instructions(function, WasmGetGlobal.class)) {
            if (initialisers.contains(get.getGlobal()) && get.getNext() instanceof WasmCallReference call) {
                call.delete();
                get.delete();
            }
        }
    }
}
