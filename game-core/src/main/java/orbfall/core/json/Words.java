package orbfall.core.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How files spell things, and what a misspelling probably meant. */
public final class Words {
    /** Longer text is cut short in messages, and is no misspelling of anything. */
    private static final int LONGEST_WORD = 60;

    private static final int MOST_CHOICES_LISTED = 12;

    /** Bounds the search for the nearest word, which a file with many long names can ask for hundreds of times. */
    private static final int MOST_LETTER_PAIRS = 500_000;

    private Words() {}

    /** A constant's name as files spell it. */
    public static String of(Enum<?> constant) {
        return lower(constant.name());
    }

    /** The constant that a word is known to stand for. */
    public static <E extends Enum<E>> E constant(E[] constants, String word) {
        int index = 0;
        while (!of(constants[index]).equals(word)) {
            index++;
        }
        return constants[index];
    }

    public static List<String> ofAll(Enum<?>[] constants) {
        List<String> words = new ArrayList<>();
        for (Enum<?> constant : constants) {
            words.add(of(constant));
        }
        return words;
    }

    /** ASCII only: {@code toLowerCase} would add its Unicode tables to the download. */
    public static String lower(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = lower(letters[i]);
        }
        return new String(letters);
    }

    static char lower(char c) {
        return c >= 'A' && c <= 'Z' ? (char) (c - 'A' + 'a') : c;
    }

    /** The non-empty runs between any of the separators. {@code String.split} would bring in regular expressions. */
    public static List<String> split(String text, String separators) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || separators.indexOf(text.charAt(i)) >= 0) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** The choice that a word is in any letter case, if there is one. */
    public static @Nullable String find(String word, Collection<String> choices) {
        String wanted = lower(word);
        for (String choice : choices) {
            if (choice.length() == wanted.length() && lower(choice).equals(wanted)) {
                return choice;
            }
        }
        return null;
    }

    public static String quote(String text) {
        return Json.of(text.length() > LONGEST_WORD ? text.substring(0, LONGEST_WORD) + "..." : text)
                .toString();
    }

    /** Says that a word is not among the choices, and offers the nearest. A short list is given whole. */
    public static String unknown(String what, String word, Collection<String> choices) {
        String message = "unknown " + what + " " + quote(word) + ".";
        String nearest = nearest(word, choices, Integer.MAX_VALUE);
        if (nearest != null) {
            message += " Did you mean " + quote(nearest) + "?";
        }
        if (choices.size() > 1 && choices.size() <= MOST_CHOICES_LISTED) {
            message += " The choices are: " + String.join(", ", choices) + ".";
        }
        return message;
    }

    /** A sentence, after a space, that offers the choice of which a word is a likely misspelling. Empty if there is none. */
    public static String suggest(String word, Collection<String> choices) {
        String nearest = nearest(word, choices, 1 + word.length() / 4);
        return nearest == null ? "" : " Did you mean " + quote(nearest) + "?";
    }

    /** The choice that is fewest edits away, if one is within {@code mostEdits} and the search is short. */
    static @Nullable String nearest(String word, Collection<String> choices, int mostEdits) {
        String nearest = null;
        int fewest = mostEdits;
        int pairs = 0;
        for (String choice : choices) {
            if (word.length() <= LONGEST_WORD && choice.length() <= LONGEST_WORD) {
                pairs += (word.length() + 1) * (choice.length() + 1);
                if (pairs > MOST_LETTER_PAIRS) {
                    return null;
                }
                int edits = edits(word, choice);
                if (edits < fewest || (nearest == null && edits == fewest)) {
                    nearest = choice;
                    fewest = edits;
                }
            }
        }
        return nearest;
    }

    /** Edit distance, ignoring case. Swapping two neighbours, the commonest slip, is one edit. */
    private static int edits(String first, String second) {
        String a = lower(first);
        String b = lower(second);
        int[] twoAbove = new int[b.length() + 1];
        int[] above = new int[b.length() + 1];
        Arrays.setAll(above, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int[] row = new int[b.length() + 1];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replace, Math.min(above[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
                }
            }
            twoAbove = above;
            above = row;
        }
        return above[b.length()];
    }
}
