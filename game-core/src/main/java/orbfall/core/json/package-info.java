/** Reading and writing JSON, with errors that name their place. Internal, but for {@link orbfall.core.json.BadFileException}. */
@NullMarked
package orbfall.core.json;

import org.jspecify.annotations.NullMarked;
