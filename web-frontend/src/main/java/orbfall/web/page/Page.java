package orbfall.web.page;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.NodeList;

/** What the game asks of the page around it, where the library has no binding. */
public final class Page {
    private Page() {}

    @JSBody(script = "return document.hidden;")
    public static native boolean isHidden();

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    public static native boolean matchesMedia(String query);

    public static boolean isTouchScreen() {
        return matchesMedia("(pointer: coarse)");
    }

    @JSBody(params = "element", script = "return element.matches(':focus-within');")
    public static native boolean holdsFocus(HTMLElement element);

    @JSBody(params = "element", script = "return element.currentCSSZoom || 1;")
    public static native double cssZoom(HTMLElement element);

    /** Without scrolling the host's page. */
    @JSBody(params = "element", script = "element.focus({ preventScroll: true });")
    public static native void focus(HTMLElement element);

    @JSBody(script = "return !!document.fullscreenEnabled;")
    public static native boolean allowsFullScreen();

    /** A browser refuses unless a click or a key asked for it, which is no error. */
    @JSBody(
            params = "element",
            script = "(element.matches(':fullscreen') ? document.exitFullscreen() : element.requestFullscreen())"
                    + "['catch'](function() {});")
    public static native void toggleFullScreen(HTMLElement element);

    /** The event's target, or the nearest element around it, that a selector matches. */
    @JSBody(
            params = {"event", "selector"},
            script = "return event.target.closest(selector);")
    public static native @Nullable HTMLElement closest(Event event, String selector);

    public static List<HTMLElement> findAll(HTMLElement root, String selector) {
        NodeList<? extends HTMLElement> found = root.querySelectorAll(selector);
        List<HTMLElement> elements = new ArrayList<>();
        for (int i = 0; i < found.getLength(); i++) {
            elements.add(found.item(i));
        }
        return elements;
    }

    /** Adds a copy of the first child of a {@code <template data-template>} to a parent. */
    @JSBody(
            params = {"root", "name", "parent"},
            script = "return parent.appendChild(root.querySelector('[data-template=' + name + ']')"
                    + ".content.firstElementChild.cloneNode(true));")
    public static native HTMLElement stamp(HTMLElement root, String name, HTMLElement parent);
}
