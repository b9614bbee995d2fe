package orbfall.web.bridge;

import orbfall.web.page.Host;
import org.teavm.jso.JSExport;

/** The module's entry point. */
public final class Exports {
    private Exports() {}

    /** Makes a game that shows nothing until it has loaded a level. */
    @JSExport
    public static Bridge connect(Host host) {
        return new Bridge(host);
    }
}
