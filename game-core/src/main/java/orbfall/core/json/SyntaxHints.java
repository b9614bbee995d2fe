package orbfall.core.json;

/** Names the habit behind a syntax error, where the text shows one. */
final class SyntaxHints {
    private static final String CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb";
    private static final String DASHES = "\u2212\u2013\u2014";

    private SyntaxHints() {}

    /** What is wrong at a position where something else was expected. */
    static String describe(String source, int position, String expected) {
        if (position >= source.length()) {
            return "the file ends too soon: expected " + expected;
        }
        char found = source.charAt(position);
        if (CURLY_QUOTES.indexOf(found) >= 0) {
            return "found a curly quote (" + found + "): JSON needs straight double quotes (\")";
        } else if (found == '\'') {
            return "found a single quote: JSON needs straight double quotes (\")";
        } else if (DASHES.indexOf(found) >= 0) {
            return "found a dash (" + found + "): JSON needs a plain minus (-)";
        } else if (found < ' ') {
            return "expected " + expected + ", but found the control character " + (int) found;
        }
        return "expected " + expected + ", but found " + show(found) + advice(source, position);
    }

    /** One beyond ASCII may be invisible, or look just like the one that is wanted. */
    private static String show(char found) {
        String code = Integer.toHexString(0x10000 + found).substring(1);
        return "'" + found + "'" + (found > '~' ? " (U+" + code + ")" : "");
    }

    private static String advice(String source, int position) {
        char found = source.charAt(position);
        String ahead = Words.lower(source.substring(position, Math.min(source.length(), position + 5)));
        if (ahead.startsWith("\\rtf")) {
            return ". This is rich text: save it as plain text.";
        } else if (position == 0 && ahead.startsWith("pk")) {
            return ". This is a zip file or a document: save it as plain text.";
        } else if (found == '<') {
            return ". This looks like a web page, and not the file itself.";
        } else if (found == '`') {
            return ". Leave out the lines of backticks.";
        } else if (found == '#') {
            return ". A comment begins with //.";
        } else if (isAfterDecimalComma(source, position)) {
            return ". A fraction is written with a point, as 0.5, and thousands with no comma.";
        } else if (ahead.startsWith("nan") || ahead.startsWith("inf")) {
            return ". JSON has no NaN and no Infinity.";
        } else if (ahead.startsWith("true") || ahead.startsWith("false") || ahead.startsWith("none")) {
            return ". The only words without quotes are true, false and null, in lower case.";
        }
        return "";
    }

    private static boolean isAfterDecimalComma(String source, int position) {
        return position >= 2
                && JsonScanner.isDigit(source.charAt(position))
                && source.charAt(position - 1) == ','
                && JsonScanner.isDigit(source.charAt(position - 2));
    }
}
