package orbfall.build.wasm;

import java.util.List;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Leaves out the equals, hashCode and toString that javac writes for each record. The game never calls them, but TeaVM
 * keeps them for any record that has been in a list. They throw instead; one that is written by hand is kept.
 */
public final class RecordPlugin implements TeaVMPlugin, ClassHolderTransformer {
    private static final Set<String> WRITTEN_BY_JAVAC = Set.of("equals", "hashCode", "toString");

    @Override
    public void install(TeaVMHost host) {
        host.add(this);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals("java.lang.Record")) {
            addRefusals(type, context);
        } else if ("java.lang.Record".equals(type.getParent())) {
            for (MethodHolder method : List.copyOf(type.getMethods())) {
                // Only javac troubles to make a method of a final class final.
                if (WRITTEN_BY_JAVAC.contains(method.getName()) && method.hasModifier(ElementModifier.FINAL)) {
                    type.removeMethod(method);
                }
            }
        }
    }

    private static void addRefusals(ClassHolder record, ClassHolderTransformerContext context) {
        for (var inherited :
                context.getHierarchy().getClassSource().get("java.lang.Object").getMethods()) {
            if (WRITTEN_BY_JAVAC.contains(inherited.getName())) {
                MethodHolder refusal = new MethodHolder(inherited.getDescriptor());
                refusal.setLevel(inherited.getLevel());
                record.addMethod(refusal);
                ProgramEmitter body = ProgramEmitter.create(refusal, context.getHierarchy());
                body.construct(
                                AssertionError.class,
                                body.constant("a record's equals, hashCode or toString was called")
                                        .cast(Object.class))
                        .raise();
            }
        }
    }
}
