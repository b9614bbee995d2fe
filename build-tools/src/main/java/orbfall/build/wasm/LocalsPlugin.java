package orbfall.build.wasm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmBlock;
import org.teavm.backend.wasm.model.instruction.WasmDefaultInstructionVisitor;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Lets values that are never needed at once share a local. Fewer and lower indexes compress better. */
public final class LocalsPlugin implements TeaVMPlugin {
    /** The stretch of a function, in instructions, over which a local's value may be needed. */
    private static final class Span {
        final List<WasmInstruction> uses = new ArrayList<>();
        int first;
        int last;

        Span(int first) {
            this.first = first;
            last = first;
        }
    }

    /** A local to be, and the spans that take turns in it. */
    private static final class Slot {
        final WasmType type;
        final List<WasmInstruction> uses = new ArrayList<>();
        int takenUntil;

        Slot(WasmType type) {
            this.type = type;
        }
    }

    private record Loop(int first, int last) {}

    private static final class Survey extends WasmDefaultInstructionVisitor {
        final Map<WasmLocal, Span> spans = new LinkedHashMap<>();

        /** Inner ones come first. */
        final List<Loop> loops = new ArrayList<>();

        private int position;

        @Override
        public void visitDefault(WasmInstruction instruction) {
            int here = ++position;
            WasmLocal local = localOf(instruction);
            if (local != null) {
                // One that is read before it is written holds its default from the start.
                Span span =
                        spans.computeIfAbsent(local, key -> new Span(instruction instanceof WasmGetLocal ? 0 : here));
                span.last = here;
                span.uses.add(instruction);
            }
            super.visitDefault(instruction);
            if (instruction instanceof WasmBlock block && block.isLoop()) {
                loops.add(new Loop(here, ++position));
            }
        }
    }

    @Override
    public void install(TeaVMHost host) {
        Modules.whenGenerated(
                host, (context, start) -> context.module().functions.forEach(LocalsPlugin::share));
    }

    private static void share(WasmFunction function) {
        Survey survey = new Survey();
        List<WasmLocal> locals = function.getLocalVariables();
        int parameters = Math.min(function.getType().getParameterTypes().size(), locals.size());
        locals.subList(0, parameters).forEach(parameter -> survey.spans.put(parameter, new Span(-1)));
        survey.visitMany(function.getBody());
        survey.spans.values().forEach(span -> survey.loops.forEach(loop -> stretchOver(loop, span)));

        List<Slot> slots = new ArrayList<>();
        List<Map.Entry<WasmLocal, Span>> byStart = new ArrayList<>(survey.spans.entrySet());
        byStart.sort(Comparator.comparingInt(entry -> entry.getValue().first));
        for (Map.Entry<WasmLocal, Span> entry : byStart) {
            Span span = entry.getValue();
            Slot slot = freeSlot(slots, entry.getKey().getType(), span);
            slot.takenUntil = Math.max(0, span.last);
            slot.uses.addAll(span.uses);
        }
        for (int i = 0; i < locals.size(); i++) {
            WasmLocal local = locals.get(i);
            // Locals cannot be taken out, but a run of one type costs only two bytes.
            local.setType(i < slots.size() ? slots.get(i).type : WasmType.INT32);
            if (i < slots.size()) {
                slots.get(i).uses.forEach(use -> redirect(use, local));
            }
        }
    }

    /** A value that enters or leaves a loop is needed on every turn of it. */
    private static void stretchOver(Loop loop, Span span) {
        boolean meets = span.first < loop.last && span.last > loop.first;
        boolean isInside = span.first > loop.first && span.last < loop.last;
        if (meets && !isInside) {
            span.first = Math.min(span.first, loop.first);
            span.last = Math.max(span.last, loop.last);
        }
    }

    private static Slot freeSlot(List<Slot> slots, WasmType type, Span span) {
        for (Slot slot : slots) {
            if (slot.type.equals(type) && slot.takenUntil < span.first) {
                return slot;
            }
        }
        Slot added = new Slot(type);
        slots.add(added);
        return added;
    }

    private static @Nullable WasmLocal localOf(WasmInstruction instruction) {
        if (instruction instanceof WasmGetLocal get) {
            return get.getLocal();
        }
        if (instruction instanceof WasmSetLocal set) {
            return set.getLocal();
        }
        return instruction instanceof WasmTeeLocal tee ? tee.getLocal() : null;
    }

    private static void redirect(WasmInstruction use, WasmLocal local) {
        if (use instanceof WasmGetLocal get) {
            get.setLocal(local);
        } else if (use instanceof WasmSetLocal set) {
            set.setLocal(local);
        } else if (use instanceof WasmTeeLocal tee) {
            tee.setLocal(local);
        }
    }
}
