package orbfall.core.level;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Json;
import orbfall.core.model.Catalog;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.Loadout;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A room, validated and ready to be played any number of times.
 *
 * @param id what events and snapshots call the room
 * @param realm the world that it was moved to, whose patch it has
 * @param isHub whether a game over comes back here
 * @param atlas where the room's corner lies on the atlas
 * @param fallLimit the height below which everything is lost
 * @param sandPit whether its holes are of sand
 * @param game the game that it is played in
 * @param source the file's JSON, which a replay carries
 */
public record Level(
        String id,
        String name,
        String theme,
        String realm,
        boolean isHub,
        Vector2dc atlas,
        Terrain terrain,
        Vector3dc start,
        double fallLimit,
        boolean sandPit,
        Catalog catalog,
        List<HazardSpec> hazards,
        Loadout loadout,
        List<Placement> entities,
        List<Wave> waves,
        @Nullable BrawlSpec arena,
        List<Trigger> triggers,
        List<Exit> exits,
        @Nullable Goal goal,
        List<WalkthroughStep> walkthrough,
        GameSpec game,
        Json source) {

    public static final int MOST_ENTITIES = 20_000;
    public static final int MOST_HAZARDS = 2_000;

    /** The waves that are fought here, of either kind. */
    public int waveCount() {
        return arena == null ? waves.size() : arena.waves();
    }

    public Realm realmAt(Vector3dc point) {
        return game.realms().at(atlas.x() + point.x(), atlas.y() + point.z(), realm);
    }

    public Realm realmOfOrb(int orbId) {
        return game.realms().ofOrb(orbId);
    }

    /** All that it places: from the start, and in waves. */
    public List<Placement> placements() {
        List<Placement> all = new ArrayList<>(entities);
        waves.forEach(wave -> all.addAll(wave.entities()));
        return all;
    }

    public boolean hasPatchFor(String other) {
        return source.member(LevelReader.WORLDS.name).member(other).type == Json.Type.OBJECT;
    }

    public boolean isBrawl() {
        return arena != null;
    }

    public boolean isOnCircuit() {
        return arena != null && arena.isOnCircuit();
    }
}
