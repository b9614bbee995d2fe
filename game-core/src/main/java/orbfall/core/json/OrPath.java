package orbfall.core.json;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Says that a game may give the path of a JSON file in place of this property's value. */
@Retention(RetentionPolicy.RUNTIME)
public @interface OrPath {}
