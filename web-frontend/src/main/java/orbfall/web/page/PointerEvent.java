package orbfall.web.page;

import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.MouseEvent;

/** The library has no binding for pointer events. */
public interface PointerEvent extends MouseEvent {
    @JSProperty
    int getPointerId();

    /** "mouse", "touch" or "pen". */
    @JSProperty
    String getPointerType();

    /** For a finger, whether no other was on the screen when it came down. */
    @JSProperty("isPrimary")
    boolean isPrimary();
}
