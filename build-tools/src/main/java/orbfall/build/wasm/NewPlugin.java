package orbfall.build.wasm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContext;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmStructure;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmStructNewDefault;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** TeaVM spells out each {@code new}. A class that is made in many places gets one function for it. */
public final class NewPlugin implements TeaVMPlugin {
    /** With fewer, the function costs more than it saves. */
    private static final int FEWEST_SITES = 6;

    /** Four instructions in a row: make an object, keep it in a local, and give it its class's method table. */
    private record Site(WasmStructNewDefault make, WasmTeeLocal keep, WasmGetGlobal table, WasmStructSet give) {}

    @Override
    public void install(TeaVMHost host) {
        Modules.whenGenerated(host, (context, start) -> {
            for (List<Site> sites : sitesByTable(context).values()) {
                if (sites.size() >= FEWEST_SITES) {
                    WasmFunction maker = addMaker(context, sites.get(0));
                    sites.forEach(site -> replace(site, maker));
                }
            }
        });
    }

    private static Map<WasmGlobal, List<Site>> sitesByTable(WasmGCCodeGenContext context) {
        Map<WasmGlobal, List<Site>> sites = new LinkedHashMap<>();
        for (WasmFunction function : context.module().functions) {
            for (WasmStructNewDefault make : Modules.instructions(function, WasmStructNewDefault.class)) {
                if (make.getNext() instanceof WasmTeeLocal keep
                        && keep.getNext() instanceof WasmGetGlobal table
                        && table.getNext() instanceof WasmStructSet give
                        && give.getFieldIndex() == 0) {
                    sites.computeIfAbsent(table.getGlobal(), key -> new ArrayList<>())
                            .add(new Site(make, keep, table, give));
                }
            }
        }
        return sites;
    }

    private static WasmFunction addMaker(WasmGCCodeGenContext context, Site model) {
        WasmStructure type = model.make.getType();
        WasmFunction maker = new WasmFunction(context.functionTypes().of(type.getNonNullReference()));
        maker.setName("new " + model.table.getGlobal().getName());
        WasmLocal made = new WasmLocal(type.getNonNullReference());
        maker.add(made);
        maker.getBody()
                .builder()
                .structNewDefault(type)
                .teeLocal(made)
                .getGlobal(model.table.getGlobal())
                .structSet(type, 0)
                .getLocal(made);
        context.module().functions.add(maker);
        return maker;
    }

    private static void replace(Site site, WasmFunction maker) {
        WasmLocal local = site.keep.getLocal();
        site.make.insertNext(new WasmCall(maker));
        if (site.give.getNext() instanceof WasmGetLocal use && use.getLocal().equals(local)) {
            use.delete();
        } else {
            site.keep.insertNext(new WasmSetLocal(local));
            site.keep.delete();
        }
        site.make.delete();
        site.table.delete();
        site.give.delete();
    }
}
