package orbfall.web.page;

import java.util.function.Consumer;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;

/** Adds the DOM listeners of one game. They are removed with it, and a fault in one stops it. */
public interface Listeners extends JSObject {
    /** TeaVM exports a class to JavaScript for each {@link EventListener} lambda, so all go through this one. */
    default void add(EventTarget target, String type, Consumer<Event> listener) {
        addExported(target, type, listener::accept);
    }

    @JSMethod("add")
    void addExported(EventTarget target, String type, EventListener<Event> listener);
}
