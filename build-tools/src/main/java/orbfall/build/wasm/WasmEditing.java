package orbfall.build.wasm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContext;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.instruction.WasmDefaultInstructionVisitor;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.vm.spi.TeaVMHost;

/** What the plugins that work on the finished module share. */
final class WasmEditing {
    private WasmEditing() {}

    /** Hands over the module and its start function, after all code is generated and before any is written. */
    static void whenGenerated(TeaVMHost host, BiConsumer<WasmGCCodeGenContext, WasmFunction> edit) {
        TeaVMWasmGCHost wasm = host.getExtension(TeaVMWasmGCHost.class);
        if (wasm != null) {
            wasm.contributeToCodeGen((context, intrinsics) ->
                    context.initializerRegistry().register(start -> edit.accept(context, start)));
        }
    }

    /** A function's instructions of one kind, however deeply nested. The list is a copy, so they may be deleted. */
    static <T extends WasmInstruction> List<T> instructions(WasmFunction function, Class<T> kind) {
        List<T> found = new ArrayList<>();
        new WasmDefaultInstructionVisitor() {
            @Override
            public void visitDefault(WasmInstruction instruction) {
                if (kind.isInstance(instruction)) {
                    found.add(kind.cast(instruction));
                }
                super.visitDefault(instruction);
            }
        }.visitMany(function.getBody());
        return found;
    }
}
