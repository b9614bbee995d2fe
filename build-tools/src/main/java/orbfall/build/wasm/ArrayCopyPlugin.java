package orbfall.build.wasm;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Has {@code Arrays.copyOf} copy an array of numbers with one instruction. TeaVM's copies one number at a time. */
public final class ArrayCopyPlugin implements TeaVMPlugin, ClassHolderTransformer {
    @Override
    public void install(TeaVMHost host) {
        host.add(this);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals("java.util.Arrays")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getName().equals("copyOf")
                    && method.getResultType() instanceof ValueType.Array array
                    && array.getItemType() instanceof ValueType.Primitive) {
                copyAtOnce(ProgramEmitter.create(method, context.getHierarchy()), array);
            }
        }
    }

    private static void copyAtOnce(ProgramEmitter body, ValueType.Array type) {
        ValueEmitter original = body.var(1, type);
        ValueEmitter length = body.var(2, int.class);
        ValueEmitter copy = body.constructArray(type.getItemType(), length);
        ValueEmitter kept = body.invoke(Math.class, "min", int.class, length, original.arrayLength());
        ValueEmitter start = body.constant(0);
        body.invoke(System.class, "arraycopy", asObject(body, original), start, asObject(body, copy), start, kept);
        copy.returnValue();
    }

    /** With no cast, so that the compiler still knows the array's type. */
    private static ValueEmitter asObject(ProgramEmitter body, ValueEmitter array) {
        return body.var(array.getVariable(), Object.class);
    }
}
