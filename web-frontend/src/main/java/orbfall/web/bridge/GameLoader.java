package orbfall.web.bridge;

import static java.util.Objects.requireNonNull;

import orbfall.core.check.GameCheck;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.web.page.Host;
import orbfall.web.page.PageFiles;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** Checks a custom game before it is given the element, so that one that is refused disturbs nothing. */
@OnDemand(Part.GAMES)
public final class GameLoader {
    private final PageFiles page;
    private final Content library;
    private @Nullable Content accepted;

    GameLoader(PageFiles page) {
        this.page = page;
        library = new Content(page::library, new PageLua(page));
    }

    /** Answers, as {@link Bridge} does, with the game's {@code manifest}, its {@code warnings}, its {@code gltfLooks}, and the files {@code named}. */
    @JSExport
    public String read() {
        return Bridge.answer(() -> {
            GameCheck.Result game = GameCheck.read(library, new FetchedFiles(page), page::hasScript);
            accepted = game.content();
            return Json.object()
                    .put("manifest", jsonOf(page.text(GameFiles.MANIFEST), GameFiles.MANIFEST))
                    .put("warnings", Json.list(game.warnings(), Json::of))
                    .put("gltfLooks", game.content().game.art().gltfLooks())
                    .put("named", Json.list(game.files(), Json::of));
        });
    }

    /** Answers with a file's JSON, without the comments and trailing commas that the page's own parser would refuse. */
    @JSExport
    public String parse(String text, String file) {
        return Bridge.answer(() -> jsonOf(text, file));
    }

    /** Makes the game that {@link #read} has accepted. */
    @JSExport
    public Bridge connect(Host host) {
        return new Bridge(host, requireNonNull(accepted));
    }

    private static Json jsonOf(String text, String file) {
        return JsonParser.parse(text, GameReader.LIMITS, new Problems(file)).json();
    }
}
