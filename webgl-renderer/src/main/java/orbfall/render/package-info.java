/** Internal. Describes a frame in plain Java: meshes, instances, sprites, lights and a camera. The {@code gl} package draws it. */
@NullMarked
package orbfall.render;

import org.jspecify.annotations.NullMarked;
