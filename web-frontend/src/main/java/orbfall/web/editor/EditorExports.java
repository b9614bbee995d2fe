package orbfall.web.editor;

import orbfall.core.level.Content;
import orbfall.web.bridge.PageLua;
import org.teavm.jso.JSExport;

/** The entry point of the editor's module. */
public final class EditorExports {

    private EditorExports() {}

    @JSExport
    public static Checker newChecker(EditorPage page) {
        return new Checker(page, libraryOf(page));
    }

    @JSExport
    public static EditorView newView(EditorPage page) {
        return new EditorView(page, libraryOf(page));
    }

    private static Content libraryOf(EditorPage page) {
        return new Content(page::library, new PageLua(page));
    }
}
