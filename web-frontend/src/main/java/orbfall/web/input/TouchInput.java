package orbfall.web.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.page.PointerEvent;
import orbfall.web.page.Widget;
import org.joml.Vector2d;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The touch controls: a stick that appears under any finger that is on no button. */
public final class TouchInput {
    /** CSS pixels from the stick's middle to full tilt. A finger that goes farther drags the stick along. */
    private static final double REACH = 44;

    private static final int NO_POINTER = Integer.MIN_VALUE;

    private final HTMLElement game;
    private final DeviceState devices;
    private final InputHandler handler;
    private final Widget stick;
    private final Map<Integer, Press> presses = new LinkedHashMap<>();
    private final Vector2d middle = new Vector2d();
    private final Vector2d offset = new Vector2d();
    private int stickPointer = NO_POINTER;

    private record Press(Control control, Widget button) {}

    public TouchInput(Host host, DeviceState devices, InputHandler handler, Listeners listeners) {
        game = host.getElement();
        this.devices = devices;
        this.handler = handler;
        HTMLElement overlay = host.getOverlay();
        stick = new Widget(overlay, "stick");
        listeners.add(overlay, "pointerdown", event -> down((PointerEvent) event));
        listeners.add(overlay, "pointermove", event -> move((PointerEvent) event));
        listeners.add(overlay, "pointerup", event -> {
            handler.gestured();
            up((PointerEvent) event);
        });
        listeners.add(overlay, "pointercancel", event -> up((PointerEvent) event));
        listeners.add(overlay, "lostpointercapture", event -> up((PointerEvent) event));
        // A long press on a menu would otherwise bring up the browser's own.
        listeners.add(overlay, "contextmenu", event -> {
            if (devices.lastUsed() == Device.TOUCH) {
                event.preventDefault();
            }
        });
    }

    /** See {@link DeviceState#cancelPresses}. */
    void cancelPresses() {
        for (int pointer : new ArrayList<>(presses.keySet())) {
            if (!requireNonNull(presses.get(pointer)).control.isContinuous()) {
                release(pointer);
            }
        }
    }

    void releaseAll() {
        new ArrayList<>(presses.keySet()).forEach(this::release);
        release(stickPointer);
    }

    private void down(PointerEvent event) {
        boolean isFinger = !event.getPointerType().equals("mouse");
        if (isFinger) {
            devices.noteUse(Device.TOUCH);
        }
        // No other finger is down, whatever release may have gone unreported.
        if (event.isPrimary() && event.getPointerType().equals("touch")) {
            releaseAll();
        }
        if (handler.isInMenu() || Page.closest(event, "button") != null) {
            return;
        }
        // A finger that is held down gives no click, and so no focus.
        Page.focus(game);
        HTMLElement button = Page.closest(event, "[data-touch]");
        Control control = button == null ? null : Control.named(button.getAttribute("data-touch"));
        if (button != null && control != null) {
            press(event, new Press(control, new Widget(button)));
        } else if (isFinger && stickPointer == NO_POINTER && Page.closest(event, ".hud") != null) {
            stickPointer = event.getPointerId();
            locate(event, middle);
            stick.setOn(true);
            move(event);
        }
    }

    private void press(PointerEvent event, Press press) {
        // A mouse's other buttons are for the browser.
        if (event.getButton() != MouseEvent.LEFT_BUTTON) {
            return;
        }
        capture(press.button.element, event.getPointerId());
        presses.put(event.getPointerId(), press);
        hold(press);
    }

    private void move(PointerEvent event) {
        if (event.getPointerId() != stickPointer) {
            return;
        }
        locate(event, offset).sub(middle);
        if (offset.length() > REACH) {
            middle.fma(1 - REACH / offset.length(), offset);
            offset.normalize(REACH);
        }
        devices.tilt(offset.x / REACH, offset.y / REACH);
        stick.setPlace((float) middle.x, (float) middle.y);
        stick.setVariable("--tilt-x", offset.x);
        stick.setVariable("--tilt-y", offset.y);
    }

    /** In the HUD's own pixels. An event's offsets allow for the page's transforms, but not for its CSS zoom. */
    private Vector2d locate(PointerEvent event, Vector2d place) {
        return place.set(event.getOffsetX(), event.getOffsetY()).div(Page.cssZoom(stick.element));
    }

    private void up(PointerEvent event) {
        release(event.getPointerId());
    }

    private void release(int pointer) {
        Press press = presses.remove(pointer);
        if (press != null) {
            press.button.setClass("down", false);
            devices.lift(press.control);
            // A control is held for as long as any finger is on it.
            presses.values().forEach(this::hold);
        } else if (pointer == stickPointer) {
            stickPointer = NO_POINTER;
            stick.setOn(false);
            devices.tilt(0, 0);
        }
    }

    private void hold(Press press) {
        press.button.setClass("down", true);
        devices.touch(press.control);
    }

    /** So that the release comes here, wherever the pointer is by then. It throws if the pointer is gone already. */
    @JSBody(
            params = {"element", "pointer"},
            script = "try { element.setPointerCapture(pointer); } catch (e) {}")
    private static native void capture(HTMLElement element, int pointer);
}
