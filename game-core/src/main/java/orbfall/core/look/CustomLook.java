package orbfall.core.look;

import org.jspecify.annotations.Nullable;

/**
 * A look that a game defines. Where a name in its spec is of the library, the reference here is null.
 *
 * @param base the custom look that it extends
 * @param clipsFrom the custom look that its clips are laid over
 * @param depth how many custom looks stand behind it
 * @param partCount of it and the custom looks that it extends
 */
public record CustomLook(
        String name,
        LookSpec spec,
        @Nullable GltfSpec gltf,
        @Nullable CustomLook base,
        @Nullable CustomLook clipsFrom,
        int depth,
        int partCount) {}
