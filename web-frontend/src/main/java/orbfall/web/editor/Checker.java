package orbfall.web.editor;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.check.GameCheck;
import orbfall.core.check.LevelCheck;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.level.Realm;
import orbfall.web.bridge.FetchedFiles;
import orbfall.web.page.PageFiles;
import org.teavm.jso.JSExport;

/** Checks a project as the game does when it loads one. Each answer is JSON, whose {@code problems} are lines. */
public final class Checker {

    private final PageFiles page;
    private final Content library;

    Checker(PageFiles page, Content library) {
        this.page = page;
        this.library = library;
    }

    @JSExport
    public String checkLevel(String text, String file) {
        Problems problems = new Problems(file);
        List<String> lines = new ArrayList<>();
        try {
            LevelCheck.read(text, library, Realm.MAIN, page::hasScript, problems);
        } catch (BadFileException e) {
            lines.addAll(linesOf(e));
        }
        lines.addAll(problems.warnings());
        return answer(lines).toString();
    }

    /** A game with no errors also has its {@code texts}, which a player reads, and the files that are {@code named}. */
    @JSExport
    public String checkGame() {
        try {
            GameCheck.Result game = GameCheck.read(library, new FetchedFiles(page), page::hasScript);
            return answer(game.warnings())
                    .put("texts", Json.list(List.copyOf(game.text().sources()), Json::of))
                    .put("named", Json.list(game.files(), Json::of))
                    .toString();
        } catch (BadFileException e) {
            return answer(linesOf(e)).toString();
        }
    }

    private static List<String> linesOf(BadFileException errors) {
        return Words.split(String.valueOf(errors.getMessage()), "\n");
    }

    private static Json answer(List<String> problems) {
        return Json.object().put("problems", Json.list(problems, Json::of));
    }
}
