/** Internal. Carries out the actions of levels, models and hosts. */
@NullMarked
package orbfall.core.script;

import org.jspecify.annotations.NullMarked;
