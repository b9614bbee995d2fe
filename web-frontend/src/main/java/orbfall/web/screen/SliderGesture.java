package orbfall.web.screen;

import orbfall.web.page.Listeners;
import orbfall.web.page.PointerEvent;
import org.teavm.jso.dom.html.HTMLInputElement;

/**
 * Lets a finger scroll a list from one of its sliders. A browser moves the slider as soon as the finger lands, so that
 * change is held back until the finger has lifted or gone sideways.
 */
final class SliderGesture {
    /** CSS pixels that a finger travels before its direction is judged. */
    private static final int SLOP = 10;

    private enum State {
        /** No finger is on the slider, or one is sliding it. */
        FREE,
        UNDECIDED,
        SCROLLING
    }

    private final HTMLInputElement slider;
    private final Runnable apply;
    private State state = State.FREE;
    private String valueBefore = "";
    private String valueHeldBack = "";
    private int startX;
    private int startY;

    /** {@code apply} takes the slider's value. */
    SliderGesture(HTMLInputElement slider, Runnable apply) {
        this.slider = slider;
        this.apply = apply;
    }

    void listen(Listeners listeners) {
        listeners.add(slider, "input", event -> changed());
        listeners.add(slider, "pointerdown", event -> down((PointerEvent) event));
        listeners.add(slider, "pointermove", event -> move((PointerEvent) event));
        // The browser cancels the pointer when it begins to scroll, but the touch goes on.
        listeners.add(slider, "pointercancel", event -> decide(State.SCROLLING));
        listeners.add(slider, "touchend", event -> {
            decide(State.FREE);
            state = State.FREE;
        });
        listeners.add(slider, "touchcancel", event -> state = State.FREE);
    }

    private void changed() {
        if (state == State.FREE) {
            apply.run();
        } else {
            valueHeldBack = slider.getValue();
            slider.setValue(valueBefore);
        }
    }

    private void down(PointerEvent event) {
        state = event.getPointerType().equals("touch") ? State.UNDECIDED : State.FREE;
        valueBefore = slider.getValue();
        valueHeldBack = valueBefore;
        startX = event.getClientX();
        startY = event.getClientY();
    }

    private void move(PointerEvent event) {
        int across = Math.abs(event.getClientX() - startX);
        int down = Math.abs(event.getClientY() - startY);
        if (Math.max(across, down) > SLOP) {
            decide(across > down ? State.FREE : State.SCROLLING);
        }
    }

    private void decide(State decided) {
        if (state != State.UNDECIDED) {
            return;
        }
        state = decided;
        if (state == State.FREE && !valueHeldBack.equals(valueBefore)) {
            slider.setValue(valueHeldBack);
            apply.run();
        }
    }
}
