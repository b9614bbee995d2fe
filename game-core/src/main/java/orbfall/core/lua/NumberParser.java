package orbfall.core.lua;

import java.math.BigInteger;
import orbfall.core.json.Words;

/** Reads Lua's numerals, each as the nearest double. The platforms' own parsers differ in the last bit. */
final class NumberParser {
    private static final int LONGEST = 200;

    /** Past any double, whatever digits come before it. */
    private static final int FARTHEST_EXPONENT = 2000;

    /** A double holds every whole number of so many digits, and every power of ten up to this one. */
    private static final int EXACT_DIGITS = 15;

    private static final int EXACT_POWER = 22;
    private static final int SIGNIFICAND_BITS = 53;
    private static final int LEAST_BINARY_EXPONENT = -1074;

    private NumberParser() {}

    /** NaN for text that is no numeral. It may have a sign, and spaces round it. */
    static double parse(Meter meter, String text) {
        if (text.length() > LONGEST) {
            return Double.NaN;
        }
        String numeral = Words.lower(text.trim());
        boolean isNegative = numeral.startsWith("-");
        numeral = numeral.substring(isNegative || numeral.startsWith("+") ? 1 : 0);
        double magnitude = numeral.startsWith("0x") ? read(meter, numeral.substring(2), 16) : read(meter, numeral, 10);
        return isNegative ? -magnitude : magnitude;
    }

    /** A whole number in a base from 2 to 36, or NaN. */
    static double parseWhole(String text, int base) {
        String numeral = Words.lower(text.trim());
        return numeral.startsWith("-") ? -digits(numeral.substring(1), base) : digits(numeral, base);
    }

    private static double digits(String digits, int base) {
        double number = digits.isEmpty() ? Double.NaN : 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = "0123456789abcdefghijklmnopqrstuvwxyz".indexOf(digits.charAt(i));
            number = digit < 0 || digit >= base ? Double.NaN : number * base + digit;
        }
        return number;
    }

    private static double read(Meter meter, String numeral, int base) {
        int marker = numeral.indexOf(base == 10 ? 'e' : 'p');
        String significand = marker < 0 ? numeral : numeral.substring(0, marker);
        double written = marker < 0 ? 0 : exponent(numeral.substring(marker + 1));
        int point = significand.indexOf('.');
        String digits = point < 0 ? significand : significand.substring(0, point) + significand.substring(point + 1);
        double whole = digits(digits, base);
        if (Double.isNaN(whole + written) || whole == 0) {
            return Double.isNaN(written) ? written : whole;
        }
        int places = point < 0 ? 0 : digits.length() - point;
        int exponent = (int) written - (base == 10 ? places : 4 * places);
        if (base == 10 && digits.length() <= EXACT_DIGITS && Math.abs(exponent) <= EXACT_POWER) {
            double scale = PortableMath.power(10, Math.abs(exponent));
            return exponent < 0 ? whole / scale : whole * scale;
        }
        meter.spend(NumberFormatter.LONG_ARITHMETIC + 2 * Math.abs(exponent));
        BigInteger scale = BigInteger.valueOf(base == 10 ? 10 : 2).pow(Math.abs(exponent));
        BigInteger number = new BigInteger(digits, base);
        return exponent < 0 ? nearest(number, scale) : nearest(number.multiply(scale), BigInteger.ONE);
    }

    private static double exponent(String text) {
        double magnitude = digits(text.substring(text.startsWith("-") || text.startsWith("+") ? 1 : 0), 10);
        double held = magnitude > FARTHEST_EXPONENT ? FARTHEST_EXPONENT : magnitude;
        return text.startsWith("-") ? -held : held;
    }

    /** The double that is nearest to a fraction. */
    private static double nearest(BigInteger over, BigInteger under) {
        int exponent = over.bitLength() - under.bitLength();
        boolean reachesPower = exponent < 0
                ? over.shiftLeft(-exponent).compareTo(under) >= 0
                : over.compareTo(under.shiftLeft(exponent)) >= 0;
        int last = Math.max(LEAST_BINARY_EXPONENT, exponent - SIGNIFICAND_BITS + (reachesPower ? 1 : 0));
        BigInteger significand = last < 0
                ? NumberFormatter.divide(over.shiftLeft(-last), under)
                : NumberFormatter.divide(over, under.shiftLeft(last));
        return PortableMath.scale((double) significand.longValue(), last);
    }
}
