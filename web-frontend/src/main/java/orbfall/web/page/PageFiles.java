package orbfall.web.page;

/** A custom game's files, as far as the page has fetched them. {@code element/game-loader.js} makes this object. */
public interface PageFiles extends LuaInterpreter.Holder {
    /** The text of one of the built-in library's files. */
    String library(String path);

    /** Whether the page has defined a function that scripts can call. */
    boolean hasScript(String name);

    /** All that there are, one to a line. Empty where they cannot be listed. */
    String paths();

    /** As {@code GameFiles.size}. The page fetches each file that was asked about, and then reads the game again. */
    int size(String path);

    String text(String path);
}
