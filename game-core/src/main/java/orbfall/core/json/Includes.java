package orbfall.core.json;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Says that an object in a file has the properties of other classes, besides those of this one. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Includes {
    Class<?>[] value();
}
