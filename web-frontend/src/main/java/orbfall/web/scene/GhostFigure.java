package orbfall.web.scene;

import orbfall.core.loading.OnDemand;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import orbfall.web.look.Looks;
import orbfall.web.scene.figure.EntityFigures;
import org.joml.Vector3f;

/** Adds the player of a second game to a frame, see-through. Nothing else of that game is shown. */
@OnDemand
public final class GhostFigure {
    private static final float OPACITY = 0.72f;

    // In tiles from the real player. Nearer than the first it is not seen, so that it never hides them.
    private static final double HIDDEN_WITHIN = 0.15;
    private static final double WHOLE_BEYOND = 0.9;

    // Its badge, which tells it from the pale blue things of a room. In tiles.
    private static final float BADGE_HEIGHT = 1.85f;
    private static final float BADGE_RADIUS = 0.26f;
    private static final int BLUE = 0x70b8ff;

    public final World world;

    private final EntityFigures figures;

    /** Of what is drawn here, only the instances are shown: a ghost casts no light and no shadow. */
    private final Frame scratch = new Frame();

    private final Vector3f now = new Vector3f();
    private final Vector3f overhead = new Vector3f();

    public GhostFigure(World world, Looks looks) {
        this.world = world;
        figures = new EntityFigures(
                world,
                looks,
                looks.palette(world.staging.theme, world.level.game().realms().named(world.level.realm())));
    }

    public void draw(Frame frame, World real, float between) {
        scratch.clear();
        figures.drawPlayers(scratch, world.run.tick - 1 + between, between);
        double away = world.firstPlayer()
                .entity
                .position()
                .distance(real.firstPlayer().entity.position());
        frame.ghost = scratch.instances;
        frame.ghostOpacity =
                OPACITY * (float) Scalars.clamp((away - HIDDEN_WITHIN) / (WHOLE_BEYOND - HIDDEN_WITHIN), 0, 1);
        Body body = world.firstPlayer().entity.body;
        overhead.set(body.previous).lerp(now.set(body.position()), between).add(0, BADGE_HEIGHT, 0);
        frame.addSprite(Sprite.BADGE, overhead, BADGE_RADIUS, BLUE, frame.ghostOpacity, 0, 0);
    }
}
