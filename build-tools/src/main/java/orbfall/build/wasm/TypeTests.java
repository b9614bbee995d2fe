package orbfall.build.wasm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmIntBinary;

/** A module's type tests. Each compares a class's tag with the bounds of some ranges, and nothing else reads a tag. */
final class TypeTests {
    /** In no range. */
    static final int NO_TAG = -1;

    /** For each test, where its ranges begin and end. An end is excluded. */
    private final List<List<Integer>> bounds = new ArrayList<>();

    TypeTests(WasmModule module) {
        for (WasmFunction function : module.functions) {
            if (String.valueOf(function.getName()).endsWith("@isSupertypes")) {
                bounds.add(WasmEditing.instructions(function, WasmInt32Constant.class).stream()
                        .filter(constant -> constant.getNext() instanceof WasmIntBinary)
                        .map(WasmInt32Constant::getValue)
                        .toList());
            }
        }
    }

    boolean anyAccepts(int tag) {
        // It is within a range if it has passed an odd number of bounds.
        return bounds.stream()
                .anyMatch(test -> test.stream().filter(bound -> bound <= tag).count() % 2 == 1);
    }
}
