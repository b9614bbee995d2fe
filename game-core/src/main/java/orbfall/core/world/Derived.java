package orbfall.core.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field, or all of a class's, that a {@link StateWalk} leaves out: it is worked out from other state, or is
 * scratch that nothing reads before writing it in the same tick.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface Derived {}
