package orbfall.web.look;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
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
 * @param reach how far its parts extend from its origin, at rest
 */
public record Figure(
        List<FigurePart> parts,
        List<Vector3fc> pivots,
        Map<String, AnimationClip> clips,
        List<Lamp> lamps,
        List<Integer> shards,
        @Nullable ParticleTrail trail,
        @Nullable Leash leash,
        int tether,
        boolean liquid,
        boolean stretches,
        float reach) {
    public static final int NO_TETHER = -1;

    /** One that {@code extends} an earlier figure adds its parts to that one's, and takes its pivots, clips and lamps. */
    static Figure read(Field field, Map<String, Map<String, AnimationClip>> clipSets, Map<String, Figure> earlier) {
        Figure base = earlier.get(field.get("extends").name("figure", earlier.keySet(), ""));
        List<FigurePart> parts = new ArrayList<>(base == null ? List.of() : base.parts);
        field.require("parts").items().forEach(part -> FigurePart.read(part, parts));
        Field clips = field.get("clips");
        Field tether = field.get("tether");
        Field leash = field.get("leash");
        Field trail = field.get("trail");
        Figure figure = new Figure(
                parts,
                base == null ? readPivots(field.get("pivots")) : base.pivots,
                clips.is(Json.Type.OBJECT)
                        ? AnimationClip.readSet(clips, clipSets)
                        : clipSets.getOrDefault(
                                clips.name("set of clips", clipSets.keySet(), ""),
                                base == null ? Map.of() : base.clips),
                field.get("lamps").list(Lamp::read, base == null ? List.of() : base.lamps),
                field.get("shards").list(LookFields::colour, List.of()),
                trail.isPresent() ? ParticleTrail.read(trail) : null,
                leash.isPresent() ? Leash.read(leash) : null,
                tether.isPresent() ? LookFields.colour(tether) : NO_TETHER,
                field.get("liquid").flag(false),
                field.get("stretches").flag(false),
                reachOf(parts));
        field.warnUnknown();
        return figure;
    }

    private static float reachOf(List<FigurePart> parts) {
        float reach = 0;
        for (FigurePart part : parts) {
            reach = Math.max(reach, part.reach());
        }
        return reach;
    }

    /** A right limb that is left out mirrors the left one. */
    private static List<Vector3fc> readPivots(Field field) {
        List<Vector3fc> pivots = new ArrayList<>();
        for (Joint joint : Joint.values()) {
            Field pivot = field.get(Words.of(joint));
            Vector3f mirrored =
                    LookFields.vector(field.get(Words.of(joint.mirrored()))).mul(-1, 1, 1);
            pivots.add(pivot.isPresent() ? LookFields.vector(pivot) : mirrored);
        }
        field.warnUnknown();
        return pivots;
    }
}
