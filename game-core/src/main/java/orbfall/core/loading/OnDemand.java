package orbfall.core.loading;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that the first frame does not need. A browser gets it, and all that nothing else uses, in a later part.
 * Call it only once that has come: before then it stops the game with an error. See docs/building.md.
 *
 * <p>On a class it marks the constructors and the instance methods, so only making an instance has to wait.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface OnDemand {
    Part value() default Part.EXTRAS;
}
