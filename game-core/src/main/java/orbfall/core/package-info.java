/** Orbfall's rules. The public API is {@link orbfall.core.Game}, the {@code input} package and {@link orbfall.core.json.BadFileException}; all else is internal and may change in any release. */
@NullMarked
package orbfall.core;

import org.jspecify.annotations.NullMarked;
