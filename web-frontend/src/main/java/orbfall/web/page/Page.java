package orbfall.web.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** What the game asks of the page around it, where the library has no binding. */
public final class Page {
    private Page() {}

    @JSBody(script = "return document.hidden;")
    public static native boolean isHidden();

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    public static native boolean matchesMedia(String query);

    /** As in 2027-03-09. */
    @JSBody(script = "return new Date().toISOString().slice(0, 10);")
    public static native String todayInUtc();

    public static boolean isTouchScreen() {
        return matchesMedia("(pointer: coarse)");
    }

    @JSBody(params = "element", script = "return element.matches(':focus-within');")
    public static native boolean holdsFocus(HTMLElement element);

    /** Without scrolling the host's page. */
    @JSBody(params = "element", script = "element.focus({ preventScroll: true });")
    public static native void focus(HTMLElement element);
}
