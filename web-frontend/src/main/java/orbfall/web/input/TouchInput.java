package orbfall.web.input;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** The touch controls: a stick that appears under any finger that is on no button. Each control owns one pointer. */
public final class TouchInput {
    /** CSS pixels from the stick's middle to full tilt. A finger that goes farther drags the stick along. */
    private static final double REACH = 44;

    private static final int NO_POINTER = Integer.MIN_VALUE;

    private final HTMLElement game;
    private final Devices devices;
    private final Audience audience;
    private final Widget stick;
    private final Map<Integer, Press> presses = new LinkedHashMap<>();
    private final Vector2d middle = new Vector2d();
    private final Vector2d offset = new Vector2d();
    private int stickPointer = NO_POINTER;

    private record Press(Control control, Widget button) {}

    /** The library has no binding for pointer events. */
    private interface PointerEvent extends MouseEvent {
        @JSProperty
        int getPointerId();

        @JSProperty
        String getPointerType();
    }

    public TouchInput(Host host, Devices devices, Audience audience, Listeners listeners) {
        game = host.getElement();
        this.devices = devices;
        this.audience = audience;
        HTMLElement overlay = host.getOverlay();
        stick = new Widget(overlay, "stick");
        listeners.add(overlay, "pointerdown", event -> down((PointerEvent) event));
        listeners.add(overlay, "pointermove", event -> move((PointerEvent) event));
        listeners.add(overlay, "pointerup", event -> {
            audience.gestured();
            up((PointerEvent) event);
        });
        listeners.add(overlay, "pointercancel", event -> up((PointerEvent) event));
        listeners.add(overlay, "lostpointercapture", event -> up((PointerEvent) event));
        listeners.add(overlay, "contextmenu", event -> {
            if (devices.lastUsed() == Device.TOUCH) {
                event.preventDefault();
            }
        });
    }

    public void releaseAll() {
        presses.values().forEach(press -> press.button.setClass("down", false));
        presses.clear();
        stickPointer = NO_POINTER;
        stick.setOn(false);
    }

    private void down(PointerEvent event) {
        boolean isFinger = !event.getPointerType().equals("mouse");
        if (isFinger) {
            devices.noteUse(Device.TOUCH);
        }
        if (audience.isInMenu() || closest(event, "[data-command]") != null) {
            return;
        }
        // A finger that is held down gives no click, and so no focus.
        Page.focus(game);
        HTMLElement button = closest(event, "[data-touch]");
        Control control = button == null ? null : Control.named(button.getAttribute("data-touch"));
        if (button != null && control != null) {
            press(event, new Press(control, new Widget(button)));
        } else if (isFinger && stickPointer == NO_POINTER) {
            stickPointer = event.getPointerId();
            middle.set(event.getClientX(), event.getClientY());
            stick.setOn(true);
            move(event);
        }
    }

    private void press(PointerEvent event, Press press) {
        for (Press other : presses.values()) {
            if (other.control == press.control) {
                return;
            }
        }
        capture(press.button.element, event.getPointerId());
        presses.put(event.getPointerId(), press);
        press.button.setClass("down", true);
        devices.touch(press.control);
    }

    private void move(PointerEvent event) {
        if (event.getPointerId() != stickPointer) {
            return;
        }
        offset.set(event.getClientX(), event.getClientY()).sub(middle);
        if (offset.length() > REACH) {
            middle.fma(1 - REACH / offset.length(), offset);
            offset.normalize(REACH);
        }
        devices.tilt(offset.x / REACH, offset.y / REACH);
        TextRectangle bounds = game.getBoundingClientRect();
        stick.setPlace((float) (middle.x - bounds.getLeft()), (float) (middle.y - bounds.getTop()));
        stick.setVariable("--tilt-x", offset.x);
        stick.setVariable("--tilt-y", offset.y);
    }

    private void up(PointerEvent event) {
        Press press = presses.remove(event.getPointerId());
        if (press != null) {
            press.button.setClass("down", false);
            devices.lift(press.control);
        } else if (event.getPointerId() == stickPointer) {
            stickPointer = NO_POINTER;
            stick.setOn(false);
            devices.tilt(0, 0);
        }
    }

    @JSBody(
            params = {"event", "selector"},
            script = "return event.target.closest(selector);")
    private static native @Nullable HTMLElement closest(Event event, String selector);

    /** So that the release comes here, wherever the pointer is by then. It throws if the pointer is gone already. */
    @JSBody(
            params = {"element", "pointer"},
            script = "try { element.setPointerCapture(pointer); } catch (e) {}")
    private static native void capture(HTMLElement element, int pointer);
}
