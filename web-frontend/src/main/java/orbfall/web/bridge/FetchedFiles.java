package orbfall.web.bridge;

import java.util.List;
import orbfall.core.json.Words;
import orbfall.core.level.GameFiles;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.web.page.PageFiles;

/** A game's files, as the page holds them. */
@OnDemand(Part.GAMES)
public record FetchedFiles(PageFiles page) implements GameFiles {
    @Override
    public int size(String path) {
        return page.size(path);
    }

    @Override
    public String text(String path) {
        return page.text(path);
    }

    @Override
    public List<String> paths() {
        return Words.split(page.paths(), "\n");
    }
}
