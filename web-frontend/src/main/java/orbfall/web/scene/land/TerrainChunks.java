package orbfall.web.scene.land;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.math.Scalars;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Model;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Mesh;
import orbfall.render.Quality;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** Builds the land in chunks as the camera nears them, so that a huge room costs no more than a small one. */
public final class TerrainChunks {
    private static final int CHUNK_TILES = 24;

    /** How far from the focus the camera can see land, as a share of its distance. */
    private static final float VIEW_RANGE = 0.85f;

    public final Quality quality;

    private final World world;
    private final ChunkMesher mesher;
    private final Mesh backdrop;
    private final List<Chunk> chunks = new ArrayList<>();

    // What it was built from.
    private final Terrain terrain;
    private final List<Hazard> hazards;
    private int revision;

    public TerrainChunks(World world, Looks looks, Palette palette, Quality quality) {
        this.quality = quality;
        this.world = world;
        terrain = new Terrain(world.terrain);
        hazards = new ArrayList<>(world.hazards);
        revision = world.landRevision;
        TerrainShape land = new TerrainShape(world, palette.style().underside(), /* isSeenFromNorth= */ false);
        mesher = new ChunkMesher(world, land, looks, palette, quality, CHUNK_TILES);
        backdrop = Backdrop.build(land, palette, quality);
    }

    /** Whether an entity is merged into the land, and needs no drawing of its own. */
    public static boolean merges(Entity entity) {
        Model model = entity.model;
        return entity.placed
                && !entity.handled
                && entity.born == 0
                && !entity.fixture.afloat
                && model.is(ItemMode.SCENERY)
                && model.body().fixed()
                && model.path().points().isEmpty()
                && model.animations().isEmpty();
    }

    /** Drops each chunk whose scenery has changed. Returns false if the land itself has, and must all be built anew. */
    public boolean followChanges() {
        if (revision == world.landRevision) {
            return true;
        }
        revision = world.landRevision;
        if (!terrain.hasSameTops(world.terrain) || !hasSameHazards()) {
            return false;
        }
        for (int i = chunks.size() - 1; i >= 0; i--) {
            Chunk chunk = chunks.get(i);
            if (!chunk.props().equals(propsIn(chunk.west(), chunk.north()))) {
                chunks.remove(i).discard();
            }
        }
        return true;
    }

    public void draw(Frame frame) {
        Vector3fc focus = frame.camera.focus;
        float range = frame.camera.distance * VIEW_RANGE;
        for (int i = chunks.size() - 1; i >= 0; i--) {
            if (distanceTo(chunks.get(i), focus) > 2 * range || hasLostProp(chunks.get(i))) {
                chunks.remove(i).discard();
            }
        }
        int east = corner(focus.x() + range, world.terrain.width);
        int south = corner(focus.z() + range / 2, world.terrain.depth);
        for (int z = corner(focus.z() - range, world.terrain.depth); z <= south; z += CHUNK_TILES) {
            for (int x = corner(focus.x() - range, world.terrain.width); x <= east; x += CHUNK_TILES) {
                chunkAt(x, z).draw(frame, world);
            }
        }
        frame.backdrops.add(backdrop);
    }

    public void discard() {
        chunks.forEach(Chunk::discard);
        backdrop.discard();
    }

    @SuppressWarnings("ReferenceEquality") // A restore makes each hazard anew, from the very same spec.
    private boolean hasSameHazards() {
        boolean areSame = hazards.size() == world.hazards.size();
        for (int i = 0; areSame && i < hazards.size(); i++) {
            Hazard hazard = world.hazards.get(i);
            areSame = hazards.get(i).spec == hazard.spec && hazards.get(i).id.equals(hazard.id);
        }
        return areSame;
    }

    private static float distanceTo(Chunk chunk, Vector3fc point) {
        float half = CHUNK_TILES / 2f;
        return Math.max(Math.abs(chunk.west() + half - point.x()), Math.abs(chunk.north() + half - point.z())) - half;
    }

    private static boolean hasLostProp(Chunk chunk) {
        for (Entity prop : chunk.props()) {
            if (prop.isKilled() || !merges(prop)) {
                return true;
            }
        }
        return false;
    }

    /** The first tile of the chunk that holds a place, or of the nearest one. */
    private static int corner(double place, int extent) {
        return Scalars.clamp(Scalars.floor(place), 0, extent - 1) / CHUNK_TILES * CHUNK_TILES;
    }

    private Chunk chunkAt(int west, int north) {
        for (Chunk chunk : chunks) {
            if (chunk.west() == west && chunk.north() == north) {
                return chunk;
            }
        }
        Chunk chunk = mesher.build(west, north, propsIn(west, north));
        chunks.add(chunk);
        return chunk;
    }

    private List<Entity> propsIn(int west, int north) {
        List<Entity> props = new ArrayList<>();
        for (Entity entity : world.entities.all()) {
            Vector3dc at = entity.position();
            if (merges(entity)
                    && corner(at.x(), world.terrain.width) == west
                    && corner(at.z(), world.terrain.depth) == north) {
                props.add(entity);
            }
        }
        return props;
    }
}
