package orbfall.build.wasm;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContext;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmCallReference;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.vm.spi.Before;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Runs the game's static initialisers as the module starts. TeaVM keeps each in a global, which it calls before every
 * use of the class, and which the first call replaces with a function that does nothing.
 */
@Before(ClassTablePlugin.class) // That takes away the code that shows which initialisers reflection can run.
public final class EagerInitPlugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        WasmEditing.whenGenerated(host, EagerInitPlugin::hoist);
    }

    private static void hoist(WasmGCCodeGenContext context, WasmFunction start) {
        Set<WasmGlobal> hoisted = inOrderOfNeed(initialisers(context));
        context.module().functions.forEach(function -> removeChecks(function, hoisted));

        Set<WasmFunction> reflected = new HashSet<>();
        WasmEditing.instructions(start, WasmFunctionReference.class).forEach(it -> reflected.add(it.getFunction()));
        for (WasmGlobal initialiser : hoisted) {
            if (reflected.contains(functionIn(initialiser))) {
                // An EnumMap in another initialiser may have run it already, through its class.
                start.getBody()
                        .builder()
                        .getGlobal(initialiser)
                        .callReference(context.functionTypes().of(null));
            } else {
                start.getBody().builder().call(functionIn(initialiser));
            }
        }
    }

    /** Each comes after those whose classes it uses. Any that use each other are left out, and stay as they were. */
    private static Set<WasmGlobal> inOrderOfNeed(Set<WasmGlobal> initialisers) {
        Map<WasmGlobal, Set<WasmGlobal>> needs = new LinkedHashMap<>();
        for (WasmGlobal initialiser : initialisers) {
            Set<WasmGlobal> read = globalsReadBy(functionIn(initialiser));
            read.retainAll(initialisers);
            read.remove(initialiser);
            needs.put(initialiser, read);
        }
        Set<WasmGlobal> ordered = new LinkedHashSet<>();
        for (int before = -1; ordered.size() > before; ) {
            before = ordered.size();
            needs.forEach((initialiser, needed) -> {
                if (ordered.containsAll(needed)) {
                    ordered.add(initialiser);
                }
            });
        }
        return ordered;
    }

    /** It follows direct calls only, so not those of a lambda or of a method that several classes have. */
    private static Set<WasmGlobal> globalsReadBy(WasmFunction root) {
        Set<WasmFunction> functions = new HashSet<>();
        addWithCallees(root, functions);
        Set<WasmGlobal> read = new HashSet<>();
        for (WasmFunction function : functions) {
            WasmEditing.instructions(function, WasmGetGlobal.class).forEach(get -> read.add(get.getGlobal()));
        }
        return read;
    }

    private static Set<WasmGlobal> initialisers(WasmGCCodeGenContext context) {
        Set<String> globals = new HashSet<>();
        context.module().globals.forEach(global -> globals.add(global.getName()));
        Set<WasmGlobal> initialisers = new LinkedHashSet<>();
        for (String name : context.classes().getClassNames()) {
            // Asking after a class that has no initialiser in the module would add it, too late to be generated.
            if (name.startsWith("orbfall.")
                    && globals.contains(context.names().suggestForClass(name) + "@initializer")) {
                initialisers.add(context.classInfoProvider().getClassInfo(name).getInitializerPointer());
            }
        }
        return initialisers;
    }

    private static WasmFunction functionIn(WasmGlobal initialiser) {
        return ((WasmFunctionReference) initialiser.getInitialValue().getFirst()).getFunction();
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
