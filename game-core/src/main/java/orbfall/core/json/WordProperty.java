package orbfall.core.json;

import java.util.List;

/** A field that is one of a few words, where the core has no enum of them. The first is the default. */
public final class WordProperty extends Property<String> {
    public final List<String> words;

    /** {@code words} are parted by spaces. */
    public WordProperty(String name, String words) {
        super(name);
        this.words = Words.split(words, " ");
    }

    public String read(Field owner) {
        return in(owner).word(name, words, words.get(0));
    }
}
