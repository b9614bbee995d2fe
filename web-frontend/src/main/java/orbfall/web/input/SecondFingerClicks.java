package orbfall.web.input;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.page.PointerEvent;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** Clicks the button that a finger taps while another is on the screen. A browser makes a click only of a lone tap. */
final class SecondFingerClicks {
    /** CSS pixels that a finger may travel in a tap. */
    private static final double TAP_SLOP = 16;

    private static final double DOUBLE_TAP_MS = 400;

    private record Touch(HTMLElement button, int x, int y) {}

    private final Map<Integer, Touch> touches = new LinkedHashMap<>();
    private boolean hasSecondFinger;
    private boolean hasJustClicked;
    private @Nullable HTMLElement lastClicked;
    private double lastClickMs;

    void listen(HTMLElement overlay, Listeners listeners) {
        listeners.add(overlay, "pointerdown", event -> down((PointerEvent) event));
        listeners.add(overlay, "pointerup", event -> up((PointerEvent) event));
        listeners.add(overlay, "pointercancel", event -> touches.remove(((PointerEvent) event).getPointerId()));
        listeners.add(overlay, "touchend", event -> {
            if (hasJustClicked) {
                hasJustClicked = false;
                preventClick(event);
            }
        });
    }

    private void down(PointerEvent event) {
        if (!event.getPointerType().equals("touch")) {
            return;
        }
        hasSecondFinger = !event.isPrimary();
        HTMLElement button = Page.closest(event, "button, label");
        if (button != null) {
            touches.put(event.getPointerId(), new Touch(button, event.getClientX(), event.getClientY()));
        }
    }

    private void up(PointerEvent event) {
        Touch touch = touches.remove(event.getPointerId());
        if (touch == null
                || !hasSecondFinger
                || Math.abs(event.getClientX() - touch.x) > TAP_SLOP
                || Math.abs(event.getClientY() - touch.y) > TAP_SLOP) {
            return;
        }
        boolean isDouble = touch.button == lastClicked && Performance.now() - lastClickMs < DOUBLE_TAP_MS;
        lastClicked = touch.button;
        lastClickMs = Performance.now();
        hasJustClicked = true;
        click(touch.button, isDouble ? 2 : 1);
    }

    /** Another finger may have changed the screen since this one came down, and hidden the button. */
    @JSBody(
            params = {"button", "count"},
            script =
                    "if (button.checkVisibility({ visibilityProperty: true })) { button.focus({ preventScroll: true });"
                            + " button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: count })); }")
    private static native void click(HTMLElement button, int count);

    /** In case the browser would have clicked as well. */
    @JSBody(params = "touchEnd", script = "if (touchEnd.cancelable) touchEnd.preventDefault();")
    private static native void preventClick(Event touchEnd);
}
