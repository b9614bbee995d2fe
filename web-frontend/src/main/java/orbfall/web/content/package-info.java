/** Internal: reading the content files that only the front end has. */
@NullMarked
package orbfall.web.content;

import org.jspecify.annotations.NullMarked;
