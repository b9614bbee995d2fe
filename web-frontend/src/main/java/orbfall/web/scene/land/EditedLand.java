package orbfall.web.scene.land;

import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Mesh;
import orbfall.render.Quality;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import org.jspecify.annotations.Nullable;

/** The land of a room that is being edited. An edit rebuilds only the chunks near it, however large the room is. */
public final class EditedLand {

    private static final int CHUNK_TILES = 6;

    /** How many tiles away a change of height or of liquid still shows, in shading and in shores. */
    private static final int REACH = 2;

    /** Keeps a frame short while a large room comes into view. */
    private static final int MOST_BUILT_A_FRAME = 96;

    /** Holds a chunk from its highest top to the foot of its cliffs. */
    private static final float CHUNK_RADIUS = 20;

    private final Looks looks;
    private final Palette palette;
    private final Quality quality;
    private final int columns;

    /** Row by row. One is null until it is seen, and again after a change. */
    private final @Nullable Chunk[] chunks;

    private final Mesh backdrop;
    private World world;
    private TerrainShape land;

    public EditedLand(World world, Looks looks, Palette palette, Quality quality) {
        this.world = world;
        this.looks = looks;
        this.palette = palette;
        this.quality = quality;
        land = shapeOf(world);
        columns = chunksAcross(world.terrain.width);
        chunks = new Chunk[columns * chunksAcross(world.terrain.depth)];
        backdrop = Backdrop.build(land, palette, quality);
    }

    /** Moves on to the room as it is after an edit. Returns false if all of it has changed, and must be made anew. */
    public boolean follow(World edited) {
        TerrainShape shape = shapeOf(edited);
        if (edited.terrain.width != world.terrain.width
                || edited.terrain.depth != world.terrain.depth
                || shape.base != land.base) {
            return false;
        }
        dropChangedTiles(world.terrain, edited.terrain);
        dropChangedHazards(world.hazards, edited.hazards);
        dropChangedHazards(edited.hazards, world.hazards);
        world = edited;
        land = shape;
        return true;
    }

    /** Returns false if some of what is in view is left for another frame. */
    public boolean draw(Frame frame) {
        ChunkMesher mesher = new ChunkMesher(world, land, looks, palette, quality, CHUNK_TILES);
        int missing = 0;
        for (int i = 0; i < chunks.length; i++) {
            int west = i % columns * CHUNK_TILES;
            int north = i / columns * CHUNK_TILES;
            if (frame.camera.sees(west + CHUNK_TILES / 2f, land.base, north + CHUNK_TILES / 2f, CHUNK_RADIUS)) {
                if (chunks[i] == null && ++missing <= MOST_BUILT_A_FRAME) {
                    chunks[i] = mesher.build(west, north, List.of());
                }
                Chunk chunk = chunks[i];
                if (chunk != null) {
                    chunk.draw(frame, world);
                }
            }
        }
        frame.backdrops.add(backdrop);
        return missing <= MOST_BUILT_A_FRAME;
    }

    public void discard() {
        for (int i = 0; i < chunks.length; i++) {
            drop(i);
        }
        backdrop.discard();
    }

    private TerrainShape shapeOf(World room) {
        return new TerrainShape(room, palette.style().underside(), /* isSeenFromNorth= */ true);
    }

    private void dropChangedTiles(Terrain before, Terrain after) {
        for (int z = 0; z < after.depth; z++) {
            for (int x = 0; x < after.width; x++) {
                if (before.top(x, z) != after.top(x, z) || before.surface(x, z) != after.surface(x, z)) {
                    // An island's underside deepens with the distance from its edge.
                    boolean movesEdge = before.top(x, z) == Terrain.VOID || after.top(x, z) == Terrain.VOID;
                    dropAround(x, z, x, z, movesEdge ? TerrainShape.KEEL : REACH);
                }
            }
        }
    }

    private void dropChangedHazards(List<Hazard> hazards, List<Hazard> others) {
        for (int i = 0; i < hazards.size(); i++) {
            if (i >= others.size() || !looksTheSame(hazards.get(i), others.get(i))) {
                Box box = hazards.get(i).box;
                dropAround(box.minX, box.minZ, box.maxX, box.maxZ, REACH);
            }
        }
    }

    private static boolean looksTheSame(Hazard one, Hazard other) {
        Box a = TerrainShape.atHighTide(one);
        Box b = TerrainShape.atHighTide(other);
        boolean hasSameMin = a.minX == b.minX && a.minY == b.minY && a.minZ == b.minZ;
        boolean hasSameMax = a.maxX == b.maxX && a.maxY == b.maxY && a.maxZ == b.maxZ;
        return hasSameMin
                && hasSameMax
                && one.id.equals(other.id)
                && one.spec.type() == other.spec.type()
                && one.spec.look() == other.spec.look()
                && one.spec.timing().moves() == other.spec.timing().moves()
                && one.spec.ice().forms() == other.spec.ice().forms()
                && one.spec.ice().riverAmount().equals(other.spec.ice().riverAmount(), 0);
    }

    private void dropAround(double west, double north, double east, double south, int reach) {
        int rows = chunks.length / columns;
        for (int row = chunkOf(north - reach, rows); row <= chunkOf(south + reach, rows); row++) {
            for (int column = chunkOf(west - reach, columns); column <= chunkOf(east + reach, columns); column++) {
                drop(row * columns + column);
            }
        }
    }

    private void drop(int index) {
        Chunk chunk = chunks[index];
        if (chunk != null) {
            chunk.discard();
            chunks[index] = null;
        }
    }

    private static int chunkOf(double place, int count) {
        return Scalars.clamp(Scalars.floor(place / CHUNK_TILES), 0, count - 1);
    }

    private static int chunksAcross(int tiles) {
        return tiles / CHUNK_TILES + 1;
    }
}
