package orbfall.web.page;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The stick and the buttons of a touch screen. {@code ui/hud/touch-controls.js} implements it, and describes each call. */
public interface TouchControls extends JSObject {
    /** Hears of a button going down or coming up. */
    @JSFunctor
    interface ButtonListener extends JSObject {
        void accept(String control, boolean isDown);
    }

    /** Hears of the stick's tilt, which is full at a length of 1. */
    @JSFunctor
    interface TiltListener extends JSObject {
        void accept(double east, double south);
    }

    /** Hears of a finger coming down anywhere on the game. */
    @JSFunctor
    interface FingerListener extends JSObject {
        void run();
    }

    void listen(ButtonListener onButton, TiltListener onTilt, FingerListener onFinger);

    void cancelPresses();

    void releaseAll();
}
