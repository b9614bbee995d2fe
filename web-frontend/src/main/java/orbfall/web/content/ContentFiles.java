package orbfall.web.content;

import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;

/** Reads files that ship with the game, in which even a warning is a mistake. */
public final class ContentFiles {
    private final UnaryOperator<String> texts;
    private final BooleanSupplier hasAllFigures;
    private final BooleanSupplier hasAll;

    /** Kept, since it is asked for each figure of a frame, and the answer is a call to the page. */
    private boolean haveFiguresCome;

    /** {@code texts} gives a file's text by its path under {@code content/}. */
    public ContentFiles(UnaryOperator<String> texts, BooleanSupplier hasAll) {
        this(texts, () -> true, hasAll);
    }

    /** The same, where the files in {@code looks/} come in two halves. */
    public ContentFiles(UnaryOperator<String> texts, BooleanSupplier hasAllFigures, BooleanSupplier hasAll) {
        this.texts = texts;
        this.hasAllFigures = hasAllFigures;
        this.hasAll = hasAll;
    }

    /** Whether the files in {@code looks/} are whole, and do not hold only what the first room shows. */
    public boolean hasAllFigures() {
        haveFiguresCome = haveFiguresCome || hasAllFigures.getAsBoolean();
        return haveFiguresCome;
    }

    /** Whether the files that come behind play are here. */
    public boolean hasAll() {
        return hasAll.getAsBoolean();
    }

    /** Hands each member of a file's object to {@code read}. */
    public void readEach(String path, BiConsumer<String, Field> read) {
        Problems problems = new Problems(path);
        JsonParser.parse(texts.apply(path), problems).members().forEach(read);
        problems.throwErrorsAndUnknownFields();
    }
}
