/** Internal. Draws a {@link orbfall.render.Frame} with WebGL2. Nothing else in the renderer needs a browser. */
@NullMarked
package orbfall.render.gl;

import org.jspecify.annotations.NullMarked;
