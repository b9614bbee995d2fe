package orbfall.web.input;

import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Listens for whatever takes the player's attention from the game, or hides the release of a key from it. */
final class Interruptions {
    private Interruptions() {}

    static void listen(HTMLElement game, InputHandler handler, Listeners listeners, Runnable interrupt) {
        EventTarget document = Window.current().getDocument();
        listeners.add(game, "focusout", event -> runIf(!staysWithin(event, game), interrupt));
        listeners.add(document, "visibilitychange", event -> runIf(Page.isHidden(), interrupt));
        // The browser keeps the Escape that leaves full screen to itself.
        listeners.add(document, "fullscreenchange", event -> runIf(!isFullScreen(), interrupt));
        listeners.add(screenOrientation(), "change", event -> interrupt.run());

        // A context menu swallows the release of every key. In play there is none, and any other interrupts.
        listeners.add(game, "contextmenu", event -> {
            if (!handler.isInMenu()) {
                event.preventDefault();
            }
        });
        listeners.add(document, "contextmenu", event -> runIf(!isPrevented(event) && Page.holdsFocus(game), interrupt));
        // With Shift, Firefox opens its menu and sends no event for it.
        listeners.add(game, "mousedown", event -> {
            MouseEvent mouse = (MouseEvent) event;
            runIf(mouse.getButton() == MouseEvent.RIGHT_BUTTON && mouse.getShiftKey(), interrupt);
        });
    }

    private static void runIf(boolean condition, Runnable action) {
        if (condition) {
            action.run();
        }
    }

    @JSBody(
            params = {"event", "element"},
            script = "return event.relatedTarget === element;")
    private static native boolean staysWithin(Event event, HTMLElement element);

    @JSBody(params = "event", script = "return event.defaultPrevented;")
    private static native boolean isPrevented(Event event);

    @JSBody(script = "return !!document.fullscreenElement;")
    private static native boolean isFullScreen();

    /** WebKit on Linux has none. */
    @JSBody(script = "return screen.orientation || new EventTarget();")
    private static native EventTarget screenOrientation();
}
