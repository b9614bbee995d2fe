package orbfall.core.lua;

import static org.luaj.vm2.LuaValue.varargsOf;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Lua's {@code math}. */
final class MathLibrary {
    private MathLibrary() {}

    /** {@code random} is the run's own, from 0 up to 1. */
    static void define(Library math, DoubleSupplier random) {
        math.define("pi", LuaValue.valueOf(PortableMath.PI));
        math.define("huge", LuaValue.valueOf(Double.POSITIVE_INFINITY));
        math.define("abs", given -> LuaValue.valueOf(Math.abs(given.number(1))));
        math.define("ceil", given -> LuaValue.valueOf(Math.ceil(given.number(1))));
        math.define("floor", given -> LuaValue.valueOf(Math.floor(given.number(1))));
        math.define("sqrt", given -> LuaValue.valueOf(Math.sqrt(given.number(1))));
        math.define("deg", given -> LuaValue.valueOf(given.number(1) / PortableMath.PI * 180));
        math.define("rad", given -> LuaValue.valueOf(given.number(1) / 180 * PortableMath.PI));
        math.define("sin", ofAngle(PortableMath::sine));
        math.define("cos", ofAngle(PortableMath::cosine));
        math.define("tan", ofAngle(x -> PortableMath.sine(x) / PortableMath.cosine(x)));
        math.define("asin", ofOne(x -> PortableMath.angle(x, Math.sqrt((1 - x) * (1 + x)))));
        math.define("acos", ofOne(x -> PortableMath.angle(Math.sqrt((1 - x) * (1 + x)), x)));
        math.define("atan", given -> costly(given, PortableMath.angle(given.number(1), given.number(2, 1))));
        math.define("atan2", ofTwo(PortableMath::angle));
        math.define("exp", ofOne(PortableMath::exponential));
        math.define("log", MathLibrary::logarithm);
        math.define("pow", ofTwo(PortableMath::power));
        math.define("fmod", MathLibrary::remainder);
        math.define("modf", given -> wholeAndFraction(given.number(1)));
        math.define("min", given -> extreme(given, -1));
        math.define("max", given -> extreme(given, 1));
        math.define("random", given -> random(given, random));
    }

    private static BuiltIn.Body ofOne(DoubleUnaryOperator function) {
        return given -> costly(given, function.applyAsDouble(given.number(1)));
    }

    private static BuiltIn.Body ofTwo(DoubleBinaryOperator function) {
        return given -> costly(given, function.applyAsDouble(given.number(1), given.number(2)));
    }

    private static BuiltIn.Body ofAngle(DoubleUnaryOperator function) {
        return given -> {
            double angle = given.number(1);
            given.meter().spend(PortableMath.costOfRemainder(angle, 2 * PortableMath.PI));
            return costly(given, function.applyAsDouble(angle));
        };
    }

    private static Varargs costly(Arguments given, double result) {
        given.meter().spend(PortableMath.COST);
        return LuaValue.valueOf(result);
    }

    /** It is exact for a whole power of the base. */
    private static Varargs logarithm(Arguments given) {
        double number = given.number(1);
        double natural = PortableMath.logarithm(number);
        if (!given.has(2)) {
            return costly(given, natural);
        }
        double base = given.number(2);
        double result = natural / PortableMath.logarithm(base);
        double whole = Math.floor(result + 0.5);
        return costly(given, PortableMath.power(base, whole) == number ? whole : result);
    }

    private static Varargs remainder(Arguments given) {
        given.meter().spend(PortableMath.costOfRemainder(given.number(1), given.number(2)));
        return LuaValue.valueOf(PortableMath.remainder(given.number(1), given.number(2)));
    }

    private static Varargs wholeAndFraction(double number) {
        double whole = number < 0 ? Math.ceil(number) : Math.floor(number);
        return varargsOf(LuaValue.valueOf(whole), LuaValue.valueOf(whole == number ? 0 : number - whole));
    }

    private static Varargs extreme(Arguments given, int sign) {
        double best = given.number(1);
        for (int i = 2, count = given.count(); i <= count; i++) {
            double number = given.number(i);
            best = sign * number > sign * best ? number : best;
        }
        return LuaValue.valueOf(best);
    }

    private static Varargs random(Arguments given, DoubleSupplier random) {
        if (given.count() == 0) {
            return LuaValue.valueOf(random.getAsDouble());
        }
        int last = Math.min(2, given.count());
        double low = last == 1 ? 1 : Math.floor(given.number(1));
        double high = Math.floor(given.number(last));
        if (high < low) {
            throw given.bad(last, "interval is empty");
        }
        return LuaValue.valueOf(low + Math.floor(random.getAsDouble() * (high - low + 1)));
    }
}
