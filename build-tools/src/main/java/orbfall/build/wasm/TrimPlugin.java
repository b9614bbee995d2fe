package orbfall.build.wasm;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContext;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.model.MethodReference;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Takes out the functions that TeaVM makes for every class, whether or not they are of use. */
public final class TrimPlugin implements TeaVMPlugin {
    private static final List<MethodReference> REFLECTIVE_TESTS = List.of(
            new MethodReference(Class.class, "isInstance", Object.class, boolean.class),
            new MethodReference(Class.class, "isAssignableFrom", Class.class, boolean.class));

    @Override
    public void install(TeaVMHost host) {
        WasmEditing.whenGenerated(host, (context, start) -> {
            Set<WasmFunction> unlinked = new HashSet<>();
            Set<WasmFunction> called = called(context.module());
            // A test of an array's type asks its item's, which could be any. Only a strict build makes one.
            if (called.stream().noneMatch(function -> "teavm@isArrayType".equals(function.getName()))) {
                unlinkTypeTests(context, start, unlinked);
            }
            shareThunks(start, unlinked);
            context.module().functions.removeIf(function -> unlinked.contains(function) && !called.contains(function));
            // Neighbours are then alike, which compresses better.
            context.module().functions.sort(Comparator.comparing(function -> String.valueOf(function.getName())));
        });
    }

    /** Each class is given a function for reflection to test types with. Few classes are ever asked. */
    private static void unlinkTypeTests(WasmGCCodeGenContext context, WasmFunction start, Set<WasmFunction> unlinked) {
        Set<String> asked = new HashSet<>();
        for (MethodReference test : REFLECTIVE_TESTS) {
            var uses = context.dependency().getMethod(test);
            if (uses != null) {
                for (var type : uses.getVariable(0).getClassValueNode().getTypes()) {
                    asked.add(context.names().suggestForType(type) + "@isSupertypes");
                }
            }
        }
        for (WasmFunctionReference reference : WasmEditing.instructions(start, WasmFunctionReference.class)) {
            String name = reference.getFunction().getName();
            if (name.endsWith("@isSupertypes") && !asked.contains(name)) {
                unlinked.add(reference.getFunction());
                // The class, the function, and the store of one in the other.
                reference.getPrevious().delete();
                reference.getNext().delete();
                reference.delete();
            }
        }
    }

    /** Each class that inherits a method is given its own copy of the thunk that casts {@code this} for it. */
    private static void shareThunks(WasmFunction start, Set<WasmFunction> unlinked) {
        Map<List<Object>, WasmFunction> firsts = new HashMap<>();
        for (WasmFunctionReference reference : WasmEditing.instructions(start, WasmFunctionReference.class)) {
            WasmFunction thunk = reference.getFunction();
            if (thunk.getName().contains("@caller") && thunk.getBody().getLast() instanceof WasmCall call) {
                WasmFunction first = firsts.putIfAbsent(List.of(call.getFunction(), thunk.getType()), thunk);
                if (first != null) {
                    reference.setFunction(first);
                    unlinked.add(thunk);
                }
            }
        }
    }

    private static Set<WasmFunction> called(WasmModule module) {
        Set<WasmFunction> called = new HashSet<>();
        for (WasmFunction function : module.functions) {
            WasmEditing.instructions(function, WasmCall.class).forEach(call -> called.add(call.getFunction()));
        }
        return called;
    }
}
