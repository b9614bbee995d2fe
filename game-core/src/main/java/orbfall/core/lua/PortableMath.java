package orbfall.core.lua;

/**
 * Trigonometry, logarithms and powers from plain arithmetic, which gives the same bits on every platform. Each brings
 * its argument into a narrow range, and sums a Taylor series there.
 */
final class PortableMath {
    static final double PI = 3.141592653589793;
    static final double LN2 = 0.6931471805599453;
    static final double LN10 = 2.302585092994046;

    /** Steps for any of these functions. */
    static final int COST = 12;

    // A constant in parts, the first of which has so few bits that a whole number times it is exact.
    private static final double HALF_PI_HIGH = 0x1.921fb5p0;
    private static final double HALF_PI_MIDDLE = 0x1.110b46p-26;
    private static final double HALF_PI_LOW = 0x1.1a62633145c07p-54;
    private static final double LN2_HIGH = 0x1.62e42fep-1;
    private static final double LN2_LOW = 0x1.f473de6af278fp-30;

    /** Up to this many radians, whole quarter turns come off exactly. */
    private static final double WIDEST_EXACT_ANGLE = 1e8;

    /** Past this, e to the power is 0 or infinite. */
    private static final double FARTHEST_EXPONENT = 750;

    /** A whole power up to this is worked out by multiplying, which is exact wherever it can be. */
    private static final int HIGHEST_WHOLE_POWER = 1100;

    private static final int EXPONENT_BIAS = 1023;
    private static final int SIGNIFICAND_BITS = 52;

    private PortableMath() {}

    static double sine(double angle) {
        return sineAhead(angle, 0);
    }

    static double cosine(double angle) {
        return sineAhead(angle, 1);
    }

    /** The sine of an angle and so many quarter turns. */
    private static double sineAhead(double angle, int ahead) {
        if (!Double.isFinite(angle)) {
            return Double.NaN;
        }
        double near = Math.abs(angle) <= WIDEST_EXACT_ANGLE ? angle : remainder(angle, 2 * PI);
        double quarters = Math.floor(near / (PI / 2) + 0.5);
        double rest = near - quarters * HALF_PI_HIGH - quarters * HALF_PI_MIDDLE - quarters * HALF_PI_LOW;
        int quadrant = ((int) quarters + ahead) & 3;
        boolean isSine = (quadrant & 1) == 0;
        double sum = 1;
        for (int n = isSine ? 17 : 18; n > 1; n -= 2) {
            sum = 1 - sum * rest * rest / (n * (n - 1));
        }
        return (isSine ? rest * sum : sum) * (quadrant < 2 ? 1 : -1);
    }

    /** The angle of the point (x, y), from -pi to pi. */
    static double angle(double y, double x) {
        double wide = Math.abs(x);
        double high = Math.abs(y);
        double acute;
        if (high == wide) {
            acute = high == 0 ? 0 : PI / 4;
        } else {
            acute = high < wide ? arctangent(high / wide) : PI / 2 - arctangent(wide / high);
        }
        double above = x < 0 ? PI - acute : acute;
        return y < 0 ? -above : above;
    }

    /** For a slope from 0 to 1. */
    private static double arctangent(double slope) {
        boolean isSteep = slope > 0.4142;
        double near = isSteep ? (slope - 1) / (slope + 1) : slope;
        return (isSteep ? PI / 4 : 0) + oddSeries(near, -near * near, 43);
    }

    static double logarithm(double number) {
        if (number <= 0 || !Double.isFinite(number)) {
            return number == 0 ? Double.NEGATIVE_INFINITY : number > 0 ? number : Double.NaN;
        }
        int exponent = exponentOf(number);
        exponent += scale(number, -exponent) > 1.4142 ? 1 : 0;
        double near = scale(number, -exponent);
        double ratio = (near - 1) / (near + 1);
        return exponent * LN2_HIGH + (2 * oddSeries(ratio, ratio * ratio, 23) + exponent * LN2_LOW);
    }

    /** x + x * factor / 3 + x * factor^2 / 5, and so on. */
    private static double oddSeries(double x, double factor, int lastDivisor) {
        double sum = 0;
        for (int n = lastDivisor; n > 1; n -= 2) {
            sum = (sum + 1.0 / n) * factor;
        }
        return x + x * sum;
    }

    static double exponential(double power) {
        if (Double.isNaN(power) || Math.abs(power) > FARTHEST_EXPONENT) {
            return power < 0 ? 0 : power * Double.POSITIVE_INFINITY;
        }
        double doublings = Math.floor(power / LN2 + 0.5);
        double rest = power - doublings * LN2_HIGH - doublings * LN2_LOW;
        double sum = 1;
        for (int n = 14; n > 0; n--) {
            sum = 1 + sum * rest / n;
        }
        return scale(sum, (int) doublings);
    }

    static double power(double base, double exponent) {
        boolean isWhole = exponent == Math.floor(exponent);
        if (isWhole && Math.abs(exponent) <= HIGHEST_WHOLE_POWER) {
            double product = wholePower(base, (int) Math.abs(exponent));
            if (exponent >= 0) {
                return product;
            }
            return Double.isInfinite(product) ? wholePower(1 / base, (int) -exponent) : 1 / product;
        } else if (exponent == 0.5) {
            return Math.sqrt(base);
        } else if (base < 0 && !isWhole) {
            return Double.NaN;
        }
        double magnitude = Math.abs(base) == 1 ? 1 : exponential(exponent * logarithm(Math.abs(base)));
        return base < 0 && exponent / 2 != Math.floor(exponent / 2) ? -magnitude : magnitude;
    }

    private static double wholePower(double base, int exponent) {
        double product = 1;
        double square = base;
        for (int rest = exponent; rest > 0; rest >>= 1) {
            product *= (rest & 1) == 1 ? square : 1;
            square *= square;
        }
        return product;
    }

    /** As C's {@code fmod}: exact, and with the sign of the dividend. It takes a round for each bit between the two. */
    static double remainder(double dividend, double divisor) {
        double rest = Math.abs(dividend);
        double step = Math.abs(divisor);
        if (!Double.isFinite(rest) || Double.isNaN(step) || step == 0) {
            return Double.NaN;
        }
        while (rest >= step) {
            double multiple = scale(step, exponentOf(rest) - exponentOf(step));
            rest -= multiple > rest ? multiple / 2 : multiple;
        }
        return dividend < 0 ? -rest : rest;
    }

    /** Steps for {@link #remainder}, or for the sine of a wide angle. */
    static int costOfRemainder(double dividend, double divisor) {
        boolean isOrdinary = Double.isFinite(dividend) && dividend != 0 && Double.isFinite(divisor) && divisor != 0;
        return isOrdinary ? 2 * Math.max(0, exponentOf(dividend) - exponentOf(divisor)) : 0;
    }

    /** The power of two of its highest bit. The number is finite, and not 0. */
    static int exponentOf(double number) {
        int biased = (int) (Double.doubleToLongBits(number) >>> SIGNIFICAND_BITS) & 0x7ff;
        return biased == 0 ? exponentOf(number * 0x1p64) - 64 : biased - EXPONENT_BIAS;
    }

    /** The number times a power of two. */
    static double scale(double number, int exponent) {
        int held = Math.max(-3000, Math.min(3000, exponent));
        double third = powerOfTwo(held / 3);
        return number * third * third * powerOfTwo(held - 2 * (held / 3));
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + EXPONENT_BIAS) << SIGNIFICAND_BITS);
    }
}
