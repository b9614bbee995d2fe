package orbfall.web.scene.land;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.ColourProperty;
import orbfall.core.look.ThemeStyle;
import orbfall.core.math.Box;
import orbfall.core.math.Rng;
import orbfall.core.math.Scalars;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.render.Mesh;
import orbfall.render.Quality;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Builds the meshes of a square of the land: its ground, cliffs, plants, liquids and fixed scenery. */
final class ChunkMesher {

    /** A chunk is built in strips from north to south, and only those in view are drawn. */
    private static final int STRIP_TILES = 3;

    /** Bounds the work where a level stacks moving liquids: those of a chunk may cover it so many times over. */
    private static final int MOST_POOL_LAYERS = 6;

    private final World world;
    private final TerrainShape land;
    private final Looks looks;
    private final Palette palette;
    private final Quality quality;

    /** Of a chunk, in tiles. It is a whole number of strips. */
    private final int side;

    ChunkMesher(World world, TerrainShape land, Looks looks, Palette palette, Quality quality, int side) {
        this.world = world;
        this.land = land;
        this.looks = looks;
        this.palette = palette;
        this.quality = quality;
        this.side = side;
    }

    Chunk build(int west, int north, List<Entity> props) {
        Chunk chunk = new Chunk(west, north, new Mesh(quality), new Mesh(quality), new ArrayList<>(), props);
        List<LiquidMesher> liquids = liquidsOf(chunk);
        for (int strip = west; strip < west + side; strip += STRIP_TILES) {
            buildTiles(chunk, strip, liquids);
            mergeProps(chunk, strip);
            chunk.solid().endSection();
        }
        return chunk;
    }

    private void buildTiles(Chunk chunk, int strip, List<LiquidMesher> liquids) {
        GroundMesher ground = new GroundMesher(land, palette, chunk.solid());
        CliffMesher cliffs = new CliffMesher(land, palette, chunk.solid());
        FoliageScatter scatter = new FoliageScatter(land, palette, chunk.solid());
        ThemeStyle style = palette.style();
        boolean hasLines = style.lines() != ColourProperty.NONE || style.edges() != ColourProperty.NONE;
        TileLines lines = hasLines ? new TileLines(land, style, chunk.solid()) : null;
        // Nearest first, so that the depth test spares the shading of what is hidden.
        for (int z = Math.min(chunk.north() + side, world.terrain.depth) - 1; z >= chunk.north(); z--) {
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
        List<LiquidMesher> liquids = new ArrayList<>(List.of(new LiquidMesher(land, palette, chunk.liquid(), null)));
        Box area = new Box().setStanding(chunk.west(), 0, chunk.north(), 0, 0).stretch(side, 0, side);
        int tilesLeft = MOST_POOL_LAYERS * side * side;
        for (Hazard hazard : world.hazards) {
            Box box = hazard.spec.box();
            boolean isHere = TerrainShape.isPool(hazard) && hazard.spec.timing().moves() && box.overlapsFromAbove(area);
            if (isHere && tilesLeft > 0) {
                tilesLeft -= tilesAcross(box.maxX - box.minX) * tilesAcross(box.maxZ - box.minZ);
                Chunk.Pool pool = new Chunk.Pool(hazard.id, new Mesh());
                chunk.pools().add(pool);
                liquids.add(new LiquidMesher(land, palette, pool.mesh(), hazard));
            }
        }
        return liquids;
    }

    private int tilesAcross(double length) {
        return (int) Math.min(side, Math.ceil(length));
    }

    private void mergeProps(Chunk chunk, int strip) {
        for (Entity prop : chunk.props()) {
            int x = Scalars.floor(prop.position().x());
            int column = Scalars.clamp(x, 0, world.terrain.width - 1);
            if (column >= strip && column < strip + STRIP_TILES) {
                // Turned a little by its place, so that two of a kind are not twins.
                Rng dice = TerrainShape.dice(x, Scalars.floor(prop.position().z()), 1);
                Matrix4x3f stand = new Matrix4x3f()
                        .translation(new Vector3f(prop.position()))
                        .rotateY((float) dice.between(-0.3, 0.3))
                        .scale((float) prop.model.body().scale());
                PropMesher.merge(looks.figure(prop.model.look()), stand, chunk.solid());
            }
        }
    }
}
