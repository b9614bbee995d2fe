package orbfall.core.lua;

/** The classes of a pattern, such as {@code %d}, over ASCII. */
final class CharacterClasses {
    private static final String LETTERS = "acdglpsuwx";

    private CharacterClasses() {}

    /** A capital stands for the opposite of its class, and a symbol that names none stands for itself. */
    static boolean contains(int symbol, int code) {
        int letter = isUpper(symbol) ? symbol - 'A' + 'a' : symbol;
        if (LETTERS.indexOf(letter) < 0) {
            return symbol == code;
        }
        return isOfClass(letter, code) != isUpper(symbol);
    }

    private static boolean isOfClass(int letter, int code) {
        boolean isLower = code >= 'a' && code <= 'z';
        boolean isDigit = code >= '0' && code <= '9';
        boolean isAlphanumeric = isLower || isUpper(code) || isDigit;
        boolean isVisible = code > ' ' && code < 0x7f;
        return switch (letter) {
            case 'a' -> isLower || isUpper(code);
            case 'c' -> code < ' ' || code == 0x7f;
            case 'd' -> isDigit;
            case 'g' -> isVisible;
            case 'l' -> isLower;
            case 'p' -> isVisible && !isAlphanumeric;
            case 's' -> code == ' ' || (code >= '\t' && code <= '\r');
            case 'u' -> isUpper(code);
            case 'w' -> isAlphanumeric;
            default -> isDigit || (code >= 'a' && code <= 'f') || (code >= 'A' && code <= 'F');
        };
    }

    private static boolean isUpper(int code) {
        return code >= 'A' && code <= 'Z';
    }
}
