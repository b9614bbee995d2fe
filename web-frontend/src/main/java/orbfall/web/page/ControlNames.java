package orbfall.web.page;

import org.teavm.jso.JSObject;

/** Names each player's controls on screen. {@code ui/control-names.js} implements it. */
public interface ControlNames extends JSObject {
    /** Takes a {@code Seating} of {@code ui/seating.d.ts}, as JSON. */
    void update(String json);
}
