/** Internal: the title, the menus, the map and the endings. */
@NullMarked
package orbfall.web.screen;

import org.jspecify.annotations.NullMarked;
