package orbfall.core.lua;

import java.math.BigInteger;

/** Writes numbers as C's {@code printf} does, from their exact values. */
final class NumberFormatter {
    /** Steps for a conversion that needs numbers of many words. */
    static final int LONG_ARITHMETIC = 300;

    private static final int USUAL_DIGITS = 14;

    /** A whole number below this is written in full. */
    private static final double LONGEST_WHOLE = 1e14;

    private static final int SIGNIFICAND_BITS = 52;

    private NumberFormatter() {}

    /** As {@code tostring} writes it. */
    static String usual(Meter meter, double number) {
        if (Math.abs(number) < LONGEST_WHOLE && number == Math.floor(number)) {
            return Long.toString((long) number);
        }
        return (number < 0 ? "-" : "") + format(meter, Math.abs(number), 'g', USUAL_DIGITS);
    }

    /** {@code style} is {@code e}, {@code f} or {@code g}. */
    static String format(Meter meter, double magnitude, char style, int precision) {
        if (!Double.isFinite(magnitude)) {
            return Double.isNaN(magnitude) ? "nan" : "inf";
        }
        int bits = magnitude == 0 ? 0 : PortableMath.exponentOf(magnitude);
        meter.spend(LONG_ARITHMETIC + 2 * Math.abs(bits) + 4 * precision);
        if (style == 'f') {
            return withPoint(scaled(magnitude, precision), precision);
        }
        int count = style == 'e' ? precision + 1 : Math.max(1, precision);
        // The estimate is never too high, and at most one too low. Rounding up may add one more.
        int exponent = (int) Math.floor(bits * PortableMath.LN2 / PortableMath.LN10);
        String digits = scaled(magnitude, count - 1 - exponent);
        while (digits.length() > count) {
            exponent++;
            digits = scaled(magnitude, count - 1 - exponent);
        }
        if (style == 'g' && exponent >= -4 && exponent < count) {
            return trimZeros(withPoint(digits, count - 1 - exponent));
        }
        String significand = withPoint(digits, count - 1);
        return (style == 'g' ? trimZeros(significand) : significand)
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    /** Rounds a half to the even side. */
    static BigInteger divide(BigInteger over, BigInteger under) {
        BigInteger quotient = over.divide(under);
        int side = over.subtract(quotient.multiply(under)).shiftLeft(1).compareTo(under);
        return side > 0 || (side == 0 && quotient.testBit(0)) ? quotient.add(BigInteger.ONE) : quotient;
    }

    /** The digits of the whole number that is nearest to the magnitude times a power of ten. */
    private static String scaled(double magnitude, int power) {
        if (magnitude == 0) {
            return "0";
        }
        int last = PortableMath.exponentOf(magnitude) - SIGNIFICAND_BITS;
        BigInteger over = BigInteger.valueOf((long) PortableMath.scale(magnitude, -last))
                .shiftLeft(Math.max(0, last))
                .multiply(BigInteger.TEN.pow(Math.max(0, power)));
        BigInteger under = BigInteger.TEN.pow(Math.max(0, -power)).shiftLeft(Math.max(0, -last));
        return divide(over, under).toString();
    }

    private static String withPoint(String digits, int places) {
        String padded = "0".repeat(Math.max(0, places + 1 - digits.length())) + digits;
        int point = padded.length() - places;
        return places == 0 ? padded : padded.substring(0, point) + "." + padded.substring(point);
    }

    private static String trimZeros(String numeral) {
        if (numeral.indexOf('.') < 0) {
            return numeral;
        }
        int end = numeral.length();
        while (numeral.charAt(end - 1) == '0') {
            end--;
        }
        return numeral.substring(0, numeral.charAt(end - 1) == '.' ? end - 1 : end);
    }
}
