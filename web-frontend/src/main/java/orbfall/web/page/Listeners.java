package orbfall.web.page;

import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;

/** Adds the DOM listeners of one game. They are removed with it, and a fault in one stops it. */
public interface Listeners extends JSObject {
    void add(EventTarget target, String type, EventListener<Event> listener);
}
