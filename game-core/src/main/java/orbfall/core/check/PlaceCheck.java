package orbfall.core.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.json.Decimals;
import orbfall.core.json.Field;
import orbfall.core.level.Level;
import orbfall.core.level.Placement;
import orbfall.core.level.Terrain;
import orbfall.core.level.WalkthroughStep;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.Action;
import orbfall.core.model.BodySpec;
import orbfall.core.model.FixtureSpec;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Model;
import orbfall.core.model.SpawnOptions;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Warns of what cannot matter where it stands: off the map, over nothing, or buried. In doubt, it says nothing. */
final class PlaceCheck {
    /** In tiles: how far out the player can get from the last foothold, by a jump or a spring. */
    private static final double LEAP = 5;

    /** In tiles: how far above the highest foothold the player can get, by stacking things and jumping. */
    private static final double CLIMB = 12;

    /** A spring throws this many tiles high for the square of its power. */
    private static final double SPRING_HEIGHT = 48;

    /** How far outside its box a pickup is touched. */
    private static final double TOUCH = 0.25;

    /** Bounds the tiles and footholds looked at, of which a level made to be slow could ask for billions. */
    private static final int MOST_WORK = 20_000_000;

    private static final String OFF_THE_MAP = "this is off the map";

    private final Level level;
    private final Terrain terrain;

    /** The space that each solid entity covers along its path, and each liquid, which may bear ice or walkers. */
    private final List<Box> footholds = new ArrayList<>();

    /** The ids of what a liquid lifts. */
    private final Set<String> floats = new LinkedHashSet<>();

    /** Holds every place that the player might get to. */
    private final Box reach = new Box();

    private final boolean isReshaped;

    private int work;

    /** {@code isReshaped} says that a script changes the terrain, so that what is buried or over nothing may not stay so. */
    PlaceCheck(Level level, boolean isReshaped) {
        this.isReshaped = isReshaped;
        this.level = level;
        terrain = level.terrain();
        reach.maxX = terrain.width;
        reach.maxZ = terrain.depth;
        reach.maxY = Math.max(terrain.highestUnder(reach), level.start().y());
        double power = 0;
        for (Placement placement : level.placements()) {
            Model model = placement.model();
            if (model.body().solid() || model.is(FixtureSpec.Role.GEYSER) || model.is(FixtureSpec.Role.SPRING)) {
                footholds.add(extendReach(sweptBox(placement)));
                power = Math.max(power, model.fixture().power());
            }
        }
        for (HazardSpec hazard : level.hazards()) {
            floats.addAll(hazard.buoyancy().floats());
            Box box = sweptBox(hazard);
            if (hazard.type().isLiquid()
                    && box.overlapsFromAbove(new Box().set(reach).grow(LEAP, 0, LEAP))) {
                extendReach(box);
                if (hazard.buoyancy().carriesWalkers()) {
                    footholds.add(box);
                }
            }
        }
        // A player who falls slowly can glide anywhere.
        double margin = level.catalog().hero().body().gravity() < 1 ? Field.FARTHEST : 0;
        reach.grow(LEAP + margin, CLIMB + margin + SPRING_HEIGHT * power * power, LEAP + margin);
        reach.minY = -Field.FARTHEST;
    }

    /** Takes anything that the reader tracked. */
    void check(Object value, Field field) {
        if (value instanceof Placement placement) {
            checkEntity(placement, Placement.AT.in(field));
        } else if (value instanceof HazardSpec hazard
                && hazard.timing().attachedTo().isEmpty()) {
            checkBox(sweptBox(hazard), field);
        } else if (value instanceof Box area) {
            checkBox(area, field);
        } else if (value instanceof Action.Spawn spawn && spawn.launch().at() != null) {
            checkInBounds(level.catalog().get(spawn.model()), spawn.launch().at(), SpawnOptions.AT.in(field));
        } else if (value instanceof Vector3dc spot) {
            checkSupport(new Box().setAt(spot).grow(TOUCH, 0, TOUCH), field);
        } else if (value instanceof WalkthroughStep step) {
            checkStep(step, field);
        }
    }

    /** The other steps only aim toward their place. */
    private void checkStep(WalkthroughStep step, Field field) {
        boolean mustArrive = step.verb() == WalkthroughStep.Verb.GO || step.verb() == WalkthroughStep.Verb.WALK;
        if (mustArrive && !reach.overlapsFromAbove(new Box().setAt(step.place()))) {
            field.warn(OFF_THE_MAP + describeMap());
        }
    }

    private void checkEntity(Placement placement, Field at) {
        Model model = placement.model();
        BodySpec body = model.body();
        Box box = sweptBox(placement);
        if (!checkInBounds(model, placement.at(), at) || floats.contains(placement.id())) {
            return;
        }
        if (!body.fixed()
                && !body.flies()
                && body.gravity() > 0
                && !model.isWeightless()
                && model.path().points().isEmpty()) {
            checkSupport(box, at);
        } else if (body.fixed() && !model.is(ItemMode.SCENERY) && !model.is(ItemMode.EFFECT)) {
            checkBox(model.is(ItemMode.PICKUP) ? box.grow(TOUCH, TOUCH, TOUCH) : box, at);
        }
    }

    /** Says whether an entity at a point is near enough to the map to last. */
    private boolean checkInBounds(Model model, Vector3dc point, Field field) {
        boolean isOut = terrain.isPast(point, model.lifetime().offscreenKill());
        if (isOut) {
            field.warn(OFF_THE_MAP + describeMap() + ", so it is removed at once");
        }
        return !isOut;
    }

    private void checkSupport(Box box, Field field) {
        if (isReshaped || terrain.highestUnder(box) != Terrain.VOID) {
            return;
        }
        for (Box foothold : footholds) {
            // A solid entity is among the footholds, but cannot stand on itself.
            if (++work > MOST_WORK || (foothold.overlapsFromAbove(box) && foothold.minY < box.minY)) {
                return;
            }
        }
        String where = terrain.isPast(box.centre(), 0) ? OFF_THE_MAP + describeMap() : "there is no ground under this";
        field.warn(where + ", so it falls at once");
    }

    private void checkBox(Box box, Field field) {
        if (!reach.overlapsFromAbove(box)) {
            field.warn(OFF_THE_MAP + describeMap() + ", so it is out of reach");
        } else if (box.minY > reach.maxY) {
            field.warn("this is far above the map, so it is out of reach");
        } else if (!isReshaped && isBuried(box)) {
            double ground = terrain.topAt(box.minX, box.minZ);
            field.warn("this is buried, so nothing can touch it: its top is at y = " + Decimals.format(box.maxY)
                    + ", and the ground's at " + Decimals.format(ground));
        }
    }

    private boolean isBuried(Box box) {
        for (int z = Scalars.floor(box.minZ); z < box.maxZ || z == box.minZ; z++) {
            for (int x = Scalars.floor(box.minX); x < box.maxX || x == box.minX; x++) {
                if (terrain.top(x, z) < box.maxY || ++work > MOST_WORK) {
                    return false;
                }
            }
        }
        return true;
    }

    private String describeMap() {
        return " (x from 0 to " + terrain.width + ", z from 0 to " + terrain.depth + ")";
    }

    private Box extendReach(Box box) {
        reach.include(new Vector3d(box.minX, box.minY, box.minZ)).include(new Vector3d(box.maxX, box.maxY, box.maxZ));
        return box;
    }

    /** All the space that an entity covers along its path. */
    private Box sweptBox(Placement placement) {
        Box offsets = new Box();
        List<Vector3dc> points = placement.model().path().points();
        for (int i = 0; i < points.size() && ++work <= MOST_WORK; i++) {
            offsets.include(points.get(i));
        }
        return new Box()
                .setStanding(placement.at(), placement.model().body().size())
                .stretch(offsets.minX, offsets.minY, offsets.minZ)
                .stretch(offsets.maxX, offsets.maxY, offsets.maxZ);
    }

    /** All the space that a hazard covers through its tide. */
    private static Box sweptBox(HazardSpec hazard) {
        return new Box().set(hazard.box()).stretch(0, hazard.timing().tideRise(), 0);
    }
}
