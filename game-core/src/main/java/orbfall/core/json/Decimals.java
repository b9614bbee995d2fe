package orbfall.core.json;

/** Converts numbers with plain arithmetic alone, so that a file gives the same bits on every platform. */
public final class Decimals {
    private static final long MILLION = 1_000_000;

    /** Digits after the eighteenth would overflow a long, and cannot change a double by more than its last bit. */
    private static final long MOST_DIGITS = 100_000_000_000_000_000L;

    /** Past any double, yet small enough that scaling by it ends quickly. */
    private static final int MOST_EXPONENT = 400;

    private Decimals() {}

    /** Rounds to six decimal places, and drops trailing zeros. */
    public static String format(double number) {
        long millionths = (long) Math.floor(Math.abs(number) * MILLION + 0.5);
        StringBuilder text = new StringBuilder(number < 0 && millionths > 0 ? "-" : "");
        text.append(millionths / MILLION);
        long fraction = millionths % MILLION;
        if (fraction > 0) {
            text.append('.');
        }
        for (long place = MILLION / 10; fraction > 0; place /= 10) {
            text.append(fraction / place);
            fraction %= place;
        }
        return text.toString();
    }

    /** Reads a number that the parser has found to be well formed. */
    static double parse(String text) {
        boolean negative = text.charAt(0) == '-';
        long digits = 0;
        int exponent = 0;
        boolean inFraction = false;
        for (int i = negative ? 1 : 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == 'e' || c == 'E') {
                exponent += exponent(text, i + 1);
                break;
            } else if (c == '.') {
                inFraction = true;
            } else if (digits < MOST_DIGITS) {
                digits = digits * 10 + (c - '0');
                exponent -= inFraction ? 1 : 0;
            } else if (!inFraction) {
                exponent++;
            }
        }
        double magnitude = digits == 0 ? 0 : scale(digits, exponent);
        return negative ? 0 - magnitude : magnitude;
    }

    private static int exponent(String text, int from) {
        int exponent = 0;
        for (int i = from; i < text.length(); i++) {
            if (text.charAt(i) >= '0') {
                exponent = Math.min(exponent * 10 + (text.charAt(i) - '0'), MOST_EXPONENT);
            }
        }
        return text.charAt(from) == '-' ? -exponent : exponent;
    }

    private static double scale(long digits, int exponent) {
        double power = 1;
        for (int i = Math.min(Math.abs(exponent), MOST_EXPONENT); i > 0; i--) {
            power *= 10;
        }
        return exponent < 0 ? (double) digits / power : (double) digits * power;
    }
}
