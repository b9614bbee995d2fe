/** Internal. The HUD and menus: real DOM, from {@code static/ui}. Text from a level is only ever set as text. */
@NullMarked
package orbfall.web.ui;

import org.jspecify.annotations.NullMarked;
