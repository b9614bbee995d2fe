package orbfall.web.bridge;

import orbfall.core.level.Content;
import orbfall.web.page.Host;
import orbfall.web.page.PageFiles;
import org.teavm.jso.JSExport;

/** The module's entry point. */
public final class Exports {
    private Exports() {}

    /** Makes the adventure, which shows nothing until it has loaded a level. */
    @JSExport
    public static Bridge connect(Host host) {
        return new Bridge(host, new Content(host::file, new PageLua(host)));
    }

    /** Only once the extras have come. */
    @JSExport
    public static GameLoader newGameLoader(PageFiles files) {
        return new GameLoader(files);
    }
}
