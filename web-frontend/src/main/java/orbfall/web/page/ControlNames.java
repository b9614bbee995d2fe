package orbfall.web.page;

import org.teavm.jso.JSObject;

/** Names the controls on screen. {@code ui/control-names.js} implements it. */
public interface ControlNames extends JSObject {
    /** Takes effect at the next {@link #use}. */
    void bind(String control, String key, String padSource);

    void use(String device, String padId, boolean isStandardPad);
}
