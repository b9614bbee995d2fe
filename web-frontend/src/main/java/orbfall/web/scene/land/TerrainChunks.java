package orbfall.web.scene.land;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.ColourProperty;
import orbfall.core.level.Terrain;
import orbfall.core.look.ThemeStyle;
import orbfall.core.math.Box;
import orbfall.core.math.Rng;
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
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds the land in chunks as the camera nears them, so that a huge room costs no more than a small one. */
public final class TerrainChunks {
    private static final int CHUNK_TILES = 24;

    /** A chunk is built in strips from north to south, and only those in view are drawn. */
    private static final int STRIP_TILES = 3;

    /** How far from the focus the camera can see land, as a share of its distance. */
    private static final float VIEW_RANGE = 0.85f;

    /** Bounds the work where a level stacks moving liquids: those of a chunk may cover it six times over. */
    private static final int MOST_POOL_TILES = 6 * CHUNK_TILES * CHUNK_TILES;

    /** A liquid that moves. */
    private record Pool(String hazardId, Mesh mesh) {}

    private record Chunk(int west, int north, Mesh solid, Mesh liquid, List<Pool> pools, List<Entity> props) {
        float distanceTo(Vector3fc point) {
            float half = CHUNK_TILES / 2f;
            return Math.max(Math.abs(west + half - point.x()), Math.abs(north + half - point.z())) - half;
        }
    }

    public final Quality quality;

    private final World world;
    private final Looks looks;
    private final Palette palette;
    private final TerrainShape land;
    private final Mesh backdrop;
    private final List<Chunk> chunks = new ArrayList<>();

    // What it was built from.
    private final Terrain terrain;
    private final List<Hazard> hazards;
    private int revision;

    public TerrainChunks(World world, Looks looks, Palette palette, Quality quality) {
        this.quality = quality;
        this.world = world;
        this.looks = looks;
        this.palette = palette;
        terrain = new Terrain(world.terrain);
        hazards = new ArrayList<>(world.hazards);
        revision = world.landRevision;
        land = new TerrainShape(world, palette.style().underside());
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
            if (!chunk.props.equals(propsIn(chunk.west, chunk.north))) {
                discard(chunks.remove(i));
            }
        }
        return true;
    }

    public void draw(Frame frame) {
        Vector3fc focus = frame.camera.focus;
        float range = frame.camera.distance * VIEW_RANGE;
        for (int i = chunks.size() - 1; i >= 0; i--) {
            if (chunks.get(i).distanceTo(focus) > 2 * range || hasLostProp(chunks.get(i))) {
                discard(chunks.remove(i));
            }
        }
        int east = corner(focus.x() + range, world.terrain.width);
        int south = corner(focus.z() + range / 2, world.terrain.depth);
        for (int z = corner(focus.z() - range, world.terrain.depth); z <= south; z += CHUNK_TILES) {
            for (int x = corner(focus.x() - range, world.terrain.width); x <= east; x += CHUNK_TILES) {
                Chunk chunk = chunkAt(x, z);
                frame.solids.add(chunk.solid);
                frame.liquids.add(chunk.liquid);
                for (Pool pool : chunk.pools) {
                    // A pool's mesh is built at high tide, so it is lowered to the present level.
                    Hazard hazard = requireNonNull(world.hazards.find(pool.hazardId));
                    float rise = (float) Math.max(0, hazard.spec.timing().tideRise());
                    pool.mesh.shift.set(hazard.shift).sub(0, rise, 0);
                    frame.liquids.add(pool.mesh);
                }
            }
        }
        frame.backdrops.add(backdrop);
    }

    public void discard() {
        chunks.forEach(TerrainChunks::discard);
        backdrop.discard();
    }

    private static void discard(Chunk chunk) {
        chunk.solid.discard();
        chunk.liquid.discard();
        chunk.pools.forEach(pool -> pool.mesh.discard());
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

    private static boolean hasLostProp(Chunk chunk) {
        for (Entity prop : chunk.props) {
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
            if (chunk.west == west && chunk.north == north) {
                return chunk;
            }
        }
        Chunk chunk =
                new Chunk(west, north, new Mesh(quality), new Mesh(quality), new ArrayList<>(), propsIn(west, north));
        List<LiquidMesher> liquids = liquidsOf(chunk);
        for (int strip = west; strip < west + CHUNK_TILES; strip += STRIP_TILES) {
            buildTiles(chunk, strip, liquids);
            mergeProps(chunk, strip);
            chunk.solid.endSection();
        }
        chunks.add(chunk);
        return chunk;
    }

    private void buildTiles(Chunk chunk, int strip, List<LiquidMesher> liquids) {
        GroundMesher ground = new GroundMesher(land, palette, chunk.solid);
        CliffMesher cliffs = new CliffMesher(land, palette, chunk.solid);
        FoliageScatter scatter = new FoliageScatter(land, palette, chunk.solid);
        ThemeStyle style = palette.style();
        boolean hasLines = style.lines() != ColourProperty.NONE || style.edges() != ColourProperty.NONE;
        TileLines lines = hasLines ? new TileLines(land, style, chunk.solid) : null;
        // Nearest first, so that the depth test spares the shading of what is hidden.
        for (int z = Math.min(chunk.north + CHUNK_TILES, world.terrain.depth) - 1; z >= chunk.north; z--) {
            for (int x = strip; x < Math.min(strip + STRIP_TILES, world.terrain.width); x++) {
                if (land.hasGround(x, z)) {
                    ground.add(x, z);
                    cliffs.add(x, z);
                    if (lines != null) {
                        lines.add(x, z);
                    }
                }
                for (LiquidMesher liquid : liquids) {
                    liquid.add(x, z);
                }
                scatter.add(x, z);
            }
        }
    }

    private List<LiquidMesher> liquidsOf(Chunk chunk) {
        List<LiquidMesher> liquids = new ArrayList<>(List.of(new LiquidMesher(land, palette, chunk.liquid, null)));
        Box area = new Box().setStanding(chunk.west, 0, chunk.north, 0, 0).stretch(CHUNK_TILES, 0, CHUNK_TILES);
        int tilesLeft = MOST_POOL_TILES;
        for (Hazard hazard : world.hazards) {
            Box box = hazard.spec.box();
            boolean isHere = TerrainShape.isPool(hazard) && hazard.spec.timing().moves() && box.overlapsFromAbove(area);
            if (isHere && tilesLeft > 0) {
                tilesLeft -= tilesAcross(box.maxX - box.minX) * tilesAcross(box.maxZ - box.minZ);
                Pool pool = new Pool(hazard.id, new Mesh());
                chunk.pools.add(pool);
                liquids.add(new LiquidMesher(land, palette, pool.mesh, hazard));
            }
        }
        return liquids;
    }

    private static int tilesAcross(double length) {
        return (int) Math.min(CHUNK_TILES, Math.ceil(length));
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

    private void mergeProps(Chunk chunk, int strip) {
        for (Entity prop : chunk.props) {
            int x = Scalars.floor(prop.position().x());
            int column = Scalars.clamp(x, 0, world.terrain.width - 1);
            if (column >= strip && column < strip + STRIP_TILES) {
                // Turned a little by its place, so that two of a kind are not twins.
                Rng dice = TerrainShape.dice(x, Scalars.floor(prop.position().z()), 1);
                Matrix4x3f stand = new Matrix4x3f()
                        .translation(new Vector3f(prop.position()))
                        .rotateY((float) dice.between(-0.3, 0.3))
                        .scale((float) prop.model.body().scale());
                PropMesher.merge(looks.figure(prop.model.look()), stand, chunk.solid);
            }
        }
    }
}
