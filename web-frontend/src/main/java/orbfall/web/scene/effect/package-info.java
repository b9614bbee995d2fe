/** Internal. Dust, sparks, shards and splashes. They have their own random numbers, and the rules never see them. */
@NullMarked
package orbfall.web.scene.effect;

import org.jspecify.annotations.NullMarked;
