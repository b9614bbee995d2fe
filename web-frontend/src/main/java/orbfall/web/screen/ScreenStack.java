package orbfall.web.screen;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import org.jspecify.annotations.Nullable;

/** The screens that are open, of which the last is shown. */
public final class ScreenStack {
    private final List<Screen> stack = new ArrayList<>();
    private final Runnable onChange;

    public ScreenStack(Runnable onChange) {
        this.onChange = onChange;
    }

    public @Nullable Screen top() {
        return stack.isEmpty() ? null : stack.get(stack.size() - 1);
    }

    public boolean has(Screen screen) {
        return stack.contains(screen);
    }

    public void open(Screen screen) {
        stack.remove(screen);
        stack.add(screen);
        onChange.run();
    }

    public void close(Screen screen) {
        if (stack.remove(screen)) {
            onChange.run();
        }
    }

    public void closeAll() {
        stack.clear();
        onChange.run();
    }

    Json names() {
        return Json.list(stack, screen -> Json.of(Words.of(screen)));
    }
}
