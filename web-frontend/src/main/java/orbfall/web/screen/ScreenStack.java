package orbfall.web.screen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Words;
import orbfall.web.page.Host;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The screens that are open, of which the last is shown. Moving through one is moving the page's own focus. */
public final class ScreenStack {
    private final HTMLElement game;
    private final HTMLElement overlay;
    private final Map<Screen, Widget> panels = new EnumMap<>(Screen.class);
    private final List<Screen> stack = new ArrayList<>();

    /** For each screen under the top one, the item that the player left it by. */
    private final Map<Screen, Integer> places = new EnumMap<>(Screen.class);

    private final Runnable onChange;

    public ScreenStack(Host host, Runnable onChange) {
        game = host.getElement();
        overlay = host.getOverlay();
        this.onChange = onChange;
        for (Screen screen : Screen.values()) {
            panels.put(screen, new Widget(overlay, Words.of(screen).replace('_', '-')));
        }
    }

    public @Nullable Screen top() {
        return stack.isEmpty() ? null : stack.get(stack.size() - 1);
    }

    public boolean has(Screen screen) {
        return stack.contains(screen);
    }

    public void open(Screen screen) {
        Screen below = top();
        if (below != null) {
            places.put(below, focusedIn(items()));
        }
        places.remove(screen);
        stack.remove(screen);
        stack.add(screen);
        show();
    }

    public void close(Screen screen) {
        if (stack.remove(screen)) {
            show();
        }
    }

    public void closeAll() {
        stack.clear();
        show();
    }

    /** Goes on to the next item, or with -1 to the one before. */
    public void move(int step) {
        List<HTMLElement> items = items();
        focus(items.get(Math.floorMod(focusedIn(items) + step, items.size())));
    }

    /** Slides or flips the item in hand, and says whether it is of a kind that can be. */
    public boolean adjust(int step) {
        List<HTMLElement> items = items();
        return adjust(items.get(focusedIn(items)), step);
    }

    public void confirm() {
        List<HTMLElement> items = items();
        items.get(focusedIn(items)).click();
    }

    /** It takes the focus only if the game has it: it may be pausing just because that has gone elsewhere. */
    private void show() {
        boolean hasFocus = Page.holdsFocus(game);
        if (hasFocus) {
            // What has the focus is about to be hidden, and would take the keyboard with it.
            Page.focus(game);
        }
        Screen top = top();
        panels.forEach((screen, panel) -> panel.setOn(screen == top));
        overlay.setAttribute("data-screen", top == null ? "none" : Words.of(top));
        onChange.run();
        if (hasFocus && top != null) {
            List<HTMLElement> items = items();
            focus(items.get(Math.min(places.getOrDefault(top, 0), items.size() - 1)));
        }
    }

    private List<HTMLElement> items() {
        List<HTMLElement> items = Page.findAll(requireNonNull(panels.get(top())).element, "button, input, [tabindex]");
        items.removeIf(ScreenStack::isHidden);
        return items;
    }

    /** With the focus on none of them, the first. */
    private static int focusedIn(List<HTMLElement> items) {
        for (int i = 0; i < items.size(); i++) {
            if (Page.holdsFocus(items.get(i))) {
                return i;
            }
        }
        return 0;
    }

    @JSBody(params = "item", script = "return !!item.closest('.optional:not(.on)');")
    private static native boolean isHidden(HTMLElement item);

    /** Scrolls the item's own list, and never the host's page. Offsets are the same under any CSS transform. */
    @JSBody(
            params = "item",
            script = "item.focus({ preventScroll: true }); var list = item.closest('.scrolls');"
                    + " if (list) list.scrollTop = item.offsetTop + (item.offsetHeight - list.clientHeight) / 2;")
    static native void focus(HTMLElement item);

    @JSBody(
            params = {"item", "step"},
            script =
                    "if (item.type === 'range') item.stepUp(step); else if (item.type === 'checkbox') item.checked = step > 0;"
                            + " else return false; item.dispatchEvent(new Event('input')); return true;")
    private static native boolean adjust(HTMLElement item, int step);
}
