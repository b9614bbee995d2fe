package orbfall.web.look;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import orbfall.core.json.ColourProperty;
import orbfall.core.look.AnimationClip;
import orbfall.core.look.Bullet;
import orbfall.core.look.Joint;
import orbfall.core.look.Lamp;
import orbfall.core.look.Leash;
import orbfall.core.look.LookSpec;
import orbfall.core.look.ParticleTrail;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What a model looks like.
 *
 * @param pivots the point that each joint turns about, by {@link Joint#index}
 * @param clips a pose over time for each animation's name
 * @param shards the colours of the pieces that it breaks into; empty if it does not
 * @param tether the colour of a chain to its start
 * @param liquid whether it is made of the room's liquid: its parts' greys say how foamy
 * @param stretches whether it is a unit cube to be fitted to its body's box
 * @param seats the look of each player, when several play as this one
 * @param reach how far its parts extend from its origin, at rest
 * @param gltf what is drawn besides its parts
 */
public record Figure(
        List<FigurePart> parts,
        List<Vector3fc> pivots,
        Map<String, AnimationClip> clips,
        List<Lamp> lamps,
        List<Integer> shards,
        @Nullable ParticleTrail trail,
        @Nullable Bullet bullet,
        @Nullable Leash leash,
        int tether,
        boolean liquid,
        boolean stretches,
        List<String> seats,
        float reach,
        @Nullable GltfLook gltf) {
    public static final int NO_TETHER = ColourProperty.NONE;

    /** What a figure that extends nothing inherits. */
    static final Figure BLANK = new Figure(
            List.of(),
            atOrigin(),
            Map.of(),
            List.of(),
            List.of(),
            null,
            null,
            null,
            NO_TETHER,
            false,
            false,
            List.of(),
            0,
            null);

    /** Whether nothing is left to draw of it once its parts are merged into the land. */
    public boolean hasOnlyParts() {
        return lamps.isEmpty() && bullet == null && leash == null && gltf == null;
    }

    /** A look laid over this figure. {@code newClips} are all that it is to have. */
    Figure extend(LookSpec look, Map<String, AnimationClip> newClips) {
        List<FigurePart> allParts = new ArrayList<>(parts);
        look.parts().forEach(part -> FigurePart.add(part, allParts));
        float newReach = reach;
        for (FigurePart part : allParts) {
            newReach = Math.max(newReach, part.reach());
        }
        return new Figure(
                allParts,
                requireNonNullElse(look.pivots(), pivots),
                newClips,
                requireNonNullElse(look.lamps(), lamps),
                requireNonNullElse(look.shards(), shards),
                look.trail() == null ? trail : look.trail(),
                look.bullet() == null ? bullet : look.bullet(),
                look.leash() == null ? leash : look.leash(),
                look.tether() == NO_TETHER ? tether : look.tether(),
                look.liquid() || liquid,
                look.stretches() || stretches,
                look.seats(),
                newReach,
                gltf);
    }

    private static List<Vector3fc> atOrigin() {
        List<Vector3fc> pivots = new ArrayList<>();
        while (pivots.size() < Joint.values().length) {
            pivots.add(new Vector3f());
        }
        return pivots;
    }
}
