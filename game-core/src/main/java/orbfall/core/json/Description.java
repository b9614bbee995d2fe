package orbfall.core.json;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * One line that explains a {@link Property}, for the schema, the TypeScript types and the docs. Being an annotation,
 * it adds nothing to the browser's download.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface Description {
    String value();

    /** The default in words, where it is worked out from something else. */
    String byDefault() default "";

    /** The page of the docs that says more, such as {@code orbs.md#range}. */
    String see() default "";
}
