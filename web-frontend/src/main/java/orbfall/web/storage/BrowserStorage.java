package orbfall.web.storage;

import orbfall.core.save.Storage;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The page's local storage. Any touch of it may throw, in a sandboxed frame or when it is full. */
public final class BrowserStorage implements Storage {
    private final Runnable onWrite;

    public BrowserStorage(Runnable onWrite) {
        this.onWrite = onWrite;
    }

    @Override
    public @Nullable String read(String name) {
        return get(name);
    }

    @Override
    public boolean write(String name, String text) {
        boolean isKept = set(name, text);
        if (isKept) {
            onWrite.run();
        }
        return isKept;
    }

    @Override
    public boolean remove(String name) {
        return removeItem(name);
    }

    @JSBody(params = "name", script = "try { localStorage.removeItem(name); return true; } catch (e) { return false; }")
    private static native boolean removeItem(String name);

    @JSBody(params = "name", script = "try { return localStorage.getItem(name); } catch (e) { return null; }")
    private static native @Nullable String get(String name);

    @JSBody(
            params = {"name", "text"},
            script = "try { localStorage.setItem(name, text); return true; } catch (e) { return false; }")
    private static native boolean set(String name, String text);
}
