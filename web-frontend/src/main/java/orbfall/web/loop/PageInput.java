package orbfall.web.loop;

import orbfall.web.input.Keyboard;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.ui.Hud;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Listens to the page for keys and focus. It swallows only keys that the game uses, and only while it has focus. */
final class PageInput {
    private final Host host;
    private final Keyboard keyboard;
    private final Hud hud;
    private final Runnable pause;
    private final Runnable togglePause;

    PageInput(Host host, Keyboard keyboard, Hud hud, Runnable pause, Runnable togglePause) {
        this.host = host;
        this.keyboard = keyboard;
        this.hud = hud;
        this.pause = pause;
        this.togglePause = togglePause;
    }

    void listen(Listeners listeners) {
        HTMLElement element = host.getElement();
        listeners.add(element, "keydown", event -> keyDown((KeyboardEvent) event));
        listeners.add(element, "keyup", event -> keyboard.release(((KeyboardEvent) event).getCode()));
        listeners.add(element, "focusout", event -> {
            if (!staysWithin(event, element)) {
                pause.run();
            }
        });
        listeners.add(Window.current().getDocument(), "visibilitychange", event -> {
            if (isPageHidden()) {
                pause.run();
            }
        });
    }

    private void keyDown(KeyboardEvent event) {
        if (event.isCtrlKey() || event.isMetaKey() || event.isAltKey()) {
            return;
        }
        String code = event.getCode();
        if (code.equals("Escape")) {
            event.preventDefault();
            if (!event.isRepeat()) {
                togglePause.run();
            }
        } else if (hud.takesKey(code) || (!hud.isMenuOpen() && keyboard.press(code))) {
            event.preventDefault();
        }
    }

    @JSBody(
            params = {"event", "element"},
            script = "return event.relatedTarget === element;")
    private static native boolean staysWithin(Event event, HTMLElement element);

    @JSBody(script = "return document.hidden;")
    private static native boolean isPageHidden();
}
