package orbfall.web.scene.hazard;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.Catalog;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.HazardType;
import orbfall.core.model.Roles;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import orbfall.web.look.Figure;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import orbfall.web.scene.figure.StaticFigure;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Fills the footprint of each hazard near the camera with figures, about one to a tile. */
public final class HazardFigures {
    /** How far from the camera's focus they are drawn, as a share of its distance. */
    private static final float VIEW_RANGE = 0.7f;

    /** Bounds the work of a frame, in a level that heaps hazards on one another. */
    private static final int MOST_CELLS = 1500;

    private final World world;
    private final Looks looks;
    private final Figure spikes;
    private final Figure thorns;
    private final FlameHazards flames;
    private final PitHazards pits;
    private final LiquidSurfaceDetails surfaceDetails = new LiquidSurfaceDetails();
    private final StaticFigure staticFigure = new StaticFigure();
    private final List<Hazard> near = new ArrayList<>();
    private final Box view = new Box();
    private final Vector3f foot = new Vector3f();
    private final Vector3f moved = new Vector3f();
    private int cellsLeft;

    /** From 0, upright, to 1, pressed flat by the shield. */
    private float thornsFlattened;

    public HazardFigures(World world, Looks looks, Palette palette) {
        this.world = world;
        this.looks = looks;
        Catalog catalog = world.level.catalog();
        spikes = looks.figure(catalog.role(Roles.SPIKES_LOOK));
        thorns = looks.figure(catalog.role(Roles.WALKABLE_SPIKE_LOOK));
        flames = new FlameHazards(looks.figure(catalog.role(Roles.TEMP_FIRE_LOOK)));
        pits = new PitHazards(world, palette);
    }

    public void tick() {
        thornsFlattened += ((world.players.any(player -> player.controls.shielding) ? 1 : 0) - thornsFlattened) * 0.3f;
    }

    public void draw(Frame frame, float between) {
        Vector3fc focus = frame.camera.focus;
        view.setStanding(focus.x(), 0, focus.z(), frame.camera.distance * VIEW_RANGE, 0);
        world.hazards.grid.search(view, near);
        cellsLeft = MOST_CELLS;
        for (int i = 0; i < near.size(); i++) {
            Hazard hazard = near.get(i);
            if (hazard.spec.look() != HazardSpec.Look.HIDDEN && hazard.box.overlapsFromAbove(view)) {
                if (hazard.spec.type() == HazardType.HOLE) {
                    pits.drawHole(frame, hazard, view);
                } else if (looks.canDrawAll()) {
                    drawDetails(frame, hazard, between);
                }
            }
        }
    }

    /** The first room has only a hole and still water, which need none of this. */
    @OnDemand(Part.REST)
    private void drawDetails(Frame frame, Hazard hazard, float between) {
        switch (hazard.spec.type()) {
            case SPIKES, WALKABLE_SPIKE, TEMP_FIRE -> fill(frame, hazard, between);
            case SAND_FUNNEL -> pits.drawFunnel(frame, hazard);
            case WATER, HONEY -> {
                markSunkenFloats(frame, hazard);
                if (LiquidSurfaceDetails.isOn(hazard.spec)) {
                    fill(frame, hazard, between);
                }
            }
            case HOLE -> {}
        }
    }

    /** Marks the surface above sunken floats, so that the player knows where they will come up. */
    private void markSunkenFloats(Frame frame, Hazard liquid) {
        for (String id : liquid.spec.buoyancy().floats()) {
            Entity sunken = world.entities.find(id);
            if (sunken != null && sunken.body.box.maxY < liquid.box.maxY) {
                foot.set(sunken.position()).y = (float) liquid.box.maxY + 0.03f;
                frame.addSprite(Sprite.SHADOW, foot, (float) sunken.model.body().radius() * 1.2f, 0x202040, 0.35f);
            }
        }
    }

    private void fill(Frame frame, Hazard hazard, float between) {
        Box box = hazard.box;
        int columns = Math.max(1, Scalars.round(box.maxX - box.minX));
        int rows = Math.max(1, Scalars.round(box.maxZ - box.minZ));
        float width = Math.max(0.2f, (float) (box.maxX - box.minX) / columns);
        float depth = Math.max(0.2f, (float) (box.maxZ - box.minZ) / rows);
        for (int row = first(view.minZ - box.minZ, depth); row < rows && box.minZ + row * depth < view.maxZ; row++) {
            for (int column = first(view.minX - box.minX, width);
                    column < columns && box.minX + column * width < view.maxX && cellsLeft-- > 0;
                    column++) {
                foot.set(box.minX + (column + 0.5) * width, box.minY, box.minZ + (row + 0.5) * depth);
                foot.y = (float) Math.max(foot.y, world.terrain.topAt(foot.x, foot.z));
                float height = (float) box.maxY - foot.y;
                if (height > 0) {
                    foot.fma(between - 1, moved.set(hazard.moved));
                    drawCell(frame, hazard, width, height, depth, row * 2.3f + column * 1.7f);
                }
            }
        }
    }

    private static int first(double offset, float cellSize) {
        return Math.max(0, Scalars.floor(offset / cellSize));
    }

    /** {@code phase} keeps neighbours from moving as one. */
    private void drawCell(Frame frame, Hazard hazard, float width, float height, float depth, float phase) {
        staticFigure.stand.translation(foot);
        float stature = Math.max(0.45f, Math.min(1.2f, height + 0.1f));
        if (hazard.spec.type().isLiquid()) {
            surfaceDetails.draw(frame, hazard.spec, foot.add(0, height, 0), phase);
        } else if (hazard.spec.type() == HazardType.TEMP_FIRE) {
            flames.draw(frame, hazard, foot, Math.min(width, depth), height, phase);
        } else if (hazard.spec.type() == HazardType.SPIKES) {
            float thrust = (float) Math.pow(Math.max(0, Math.sin(frame.seconds * 2.2 - phase * 0.35)), 8);
            staticFigure.stand.scale(width, stature * (1 + 0.22f * thrust), depth);
            staticFigure.draw(frame, spikes, 0);
        } else {
            float writhe = (float) Math.sin(frame.seconds * 1.8 + phase);
            staticFigure.stand.scale(width, stature * (1.15f + 0.1f * writhe) * (1 - 0.88f * thornsFlattened), depth);
            staticFigure.stand.rotateY(phase * 2 + 0.14f * writhe);
            staticFigure.draw(frame, thorns, 0);
        }
    }
}
