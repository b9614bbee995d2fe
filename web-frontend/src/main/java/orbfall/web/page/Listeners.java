package orbfall.web.page;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.Registration;

/** The DOM listeners of one game, so that all can be removed with it. */
public final class Listeners {
    private final List<Registration> registrations = new ArrayList<>();

    public void add(EventTarget target, String type, EventListener<Event> listener) {
        registrations.add(target.onEvent(type, listener));
    }

    public void removeAll() {
        registrations.forEach(Registration::dispose);
        registrations.clear();
    }
}
