package orbfall.build.wasm;

import java.util.Map;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.intrinsics.WasmGCInlineIntrinsic;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.model.MethodReference;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Compiles abs, sqrt, floor and ceil to WebAssembly's own instructions. TeaVM branches, or calls JavaScript. */
public final class MathPlugin implements TeaVMPlugin {
    private static final Map<String, WasmFloatUnaryOperation> INSTRUCTIONS = Map.of(
            "abs",
            WasmFloatUnaryOperation.ABS,
            "sqrt",
            WasmFloatUnaryOperation.SQRT,
            "floor",
            WasmFloatUnaryOperation.FLOOR,
            "ceil",
            WasmFloatUnaryOperation.CEIL);

    @Override
    public void install(TeaVMHost host) {
        TeaVMWasmGCHost wasm = host.getExtension(TeaVMWasmGCHost.class);
        if (wasm == null) {
            return;
        }
        wasm.contributeToCodeGen((context, registry) -> INSTRUCTIONS.forEach((name, instruction) -> {
            MethodReference method = new MethodReference(Math.class, name, double.class, double.class);
            registry.inlineIntrinsics().registerIntrinsic(method, inline(instruction));
        }));
    }

    private static WasmGCInlineIntrinsic inline(WasmFloatUnaryOperation instruction) {
        return (call, generator, out) -> {
            generator.generate(out, call.getArguments().get(0));
            out.floatUnary(WasmFloatType.FLOAT64, instruction);
        };
    }
}
