/** Internal. What is kept between visits, and how tabs share it. */
@NullMarked
package orbfall.core.save;

import org.jspecify.annotations.NullMarked;
