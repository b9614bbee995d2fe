package orbfall.web.look;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import orbfall.core.json.ColourProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.look.AnimationClip;
import orbfall.core.look.Bullet;
import orbfall.core.look.ClipSet;
import orbfall.core.look.CustomLook;
import orbfall.core.look.GltfSpec;
import orbfall.core.look.Lamp;
import orbfall.core.look.LookSpec;
import orbfall.core.look.ParticleTrail;
import orbfall.render.Colour;

/** Builds the figures of a game's own looks. */
@OnDemand(Part.GAMES)
final class CustomFigures {
    /** In tiles. Only the page knows a file's shape, so this is enough for a tall body. */
    private static final float GLTF_REACH = 6;

    private final BuiltInLooks library;

    CustomFigures(BuiltInLooks library) {
        this.library = library;
    }

    Figure build(CustomLook look) {
        LookSpec spec = look.spec();
        CustomLook parent = look.base();
        Figure base = parent == null ? builtIn(spec.base()) : build(parent);
        if (spec.tint() != ColourProperty.NONE) {
            base = recoloured(base, colour -> Colour.tint(colour, spec.tint(), spec.tintStrength()));
        }
        GltfSpec gltf = look.gltf();
        return gltf == null
                ? base.extend(spec, clipsOf(look))
                : withGltf(base, gltf, spec).extend(spec, Map.of());
    }

    /** The file takes the place of a figure that is all parts, and keeps the rest of it, such as its lamps. */
    private static Figure withGltf(Figure base, GltfSpec gltf, LookSpec spec) {
        GltfLook inherited = base.gltf();
        GltfLook look = inherited == null || spec.tint() != ColourProperty.NONE
                ? new GltfLook(gltf.name(), spec.tint(), spec.tintStrength())
                : new GltfLook(gltf.name(), inherited.tint(), inherited.tintStrength());
        return new Figure(
                inherited == null ? List.of() : base.parts(),
                base.pivots(),
                Map.of(),
                base.lamps(),
                base.shards(),
                base.trail(),
                inherited == null ? null : base.bullet(),
                base.leash(),
                base.tether(),
                base.liquid(),
                base.stretches(),
                base.seats(),
                GLTF_REACH * (float) gltf.scale(),
                look);
    }

    private Map<String, AnimationClip> clipsOf(CustomLook look) {
        ClipSet own = look.spec().clips();
        CustomLook source = own.base().isEmpty() ? look.base() : look.clipsFrom();
        Map<String, AnimationClip> clips = new LinkedHashMap<>();
        if (source != null) {
            clips.putAll(clipsOf(source));
        } else if (own.base().isEmpty()) {
            clips.putAll(builtIn(look.spec().base()).clips());
        } else {
            clips.putAll(library.clips(own.base()));
        }
        clips.putAll(own.clips());
        return clips;
    }

    private Figure builtIn(String name) {
        return name.isEmpty() ? Figure.BLANK : library.figure(name);
    }

    private static Figure recoloured(Figure figure, IntUnaryOperator paint) {
        List<FigurePart> parts = new ArrayList<>();
        for (FigurePart part : figure.parts()) {
            parts.add(new FigurePart(
                    part.joint(),
                    part.shape(),
                    part.transform(),
                    paint.applyAsInt(part.colour()),
                    paint.applyAsInt(part.litColour()),
                    part.glow(),
                    part.sway(),
                    part.unarmed()));
        }
        List<Lamp> lamps = new ArrayList<>();
        for (Lamp lamp : figure.lamps()) {
            int colour = paint.applyAsInt(lamp.colour());
            lamps.add(
                    new Lamp(lamp.joint(), lamp.at(), colour, lamp.range(), lamp.halo(), lamp.sparkles(), lamp.beam()));
        }
        List<Integer> shards = new ArrayList<>();
        figure.shards().forEach(colour -> shards.add(paint.applyAsInt(colour)));
        ParticleTrail trail = figure.trail();
        Bullet bullet = figure.bullet();
        return new Figure(
                parts,
                figure.pivots(),
                figure.clips(),
                lamps,
                shards,
                trail == null
                        ? null
                        : new ParticleTrail(
                                trail.burst(), paint.applyAsInt(trail.colour()), trail.height(), trail.every()),
                bullet == null ? null : new Bullet(paint.applyAsInt(bullet.colour()), bullet.scale(), bullet.length()),
                figure.leash(),
                figure.tether(),
                figure.liquid(),
                figure.stretches(),
                figure.seats(),
                figure.reach(),
                figure.gltf());
    }
}
