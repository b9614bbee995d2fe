package orbfall.web.scene;

import orbfall.core.math.Scalars;
import orbfall.core.model.StageAction;
import orbfall.core.run.Adventure;
import orbfall.core.world.Player;
import orbfall.core.world.RespawnState;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.ScreenFade;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Sets each frame's {@link ScreenFade}: an iris that shuts and opens on the player, and the gloom of a dark place. */
final class FadeController {
    private static final float OPENING_TICKS = 22;

    /** How many ticks it takes for the dark to gather round a player who is dying. */
    private static final float DYING_TICKS = 50;

    private final World world;
    private final Vector3d centre = new Vector3d();
    private final Vector3f point = new Vector3f();

    /** The run's tick at which the iris began to open, after a lost life or an exit. 0 in a run's first room: none. */
    private int openedAt;

    private float dying;

    /** How far a scene has faded the picture: up to 1 toward black, and down to -1 toward white. */
    private float veil;

    FadeController(World world) {
        this.world = world;
        veil = wantedVeil();
        openedAt = world.age == 0 ? world.run.tick : 0;
    }

    void tick() {
        advance(1);
    }

    /** Call when time has jumped by so many ticks, either way. The room does not open a second time. */
    void followJump(int ticks) {
        openedAt = 0;
        advance(ticks);
    }

    private void advance(float ticks) {
        dying = (float) Scalars.approach(dying, world.players.areAllDown() ? 1 : 0, ticks / DYING_TICKS);
        StageAction.Fade fade = world.staging.fade;
        veil = (float) Scalars.approach(veil, wantedVeil(), ticks / (fade == null ? OPENING_TICKS : fade.ticks()));
    }

    private float wantedVeil() {
        StageAction.Fade fade = world.staging.fade;
        if (fade == null || fade.colour() == null) {
            return 0;
        }
        return fade.colour() == StageAction.Fade.Colour.WHITE ? -1 : 1;
    }

    void draw(Frame frame, float between, float gloom, boolean isCalm, float aspect) {
        locateCentre();
        frame.camera.viewProjection.transformProject(point.add(0, 0.5f, 0));

        ScreenFade screenFade = frame.screenFade;
        screenFade.centre.set(Scalars.clamp((1 + point.x) / 2, 0, 1), Scalars.clamp((1 + point.y) / 2, 0, 1));
        screenFade.gloom = Math.max(gloom, 0.85f * dying);
        float open = 1 - Math.min(1, shut(between));
        screenFade.fade = isCalm ? Math.max(1 - open, Math.abs(veil)) : veil;
        screenFade.iris = isCalm || open == 1 ? ScreenFade.OPEN : open * open * (1 + aspect) * 0.7f;
    }

    /** The dark closes on one who has fallen alone, and otherwise on the middle of the players. */
    private void locateCentre() {
        centre.zero();
        for (int i = 0; i < world.players.size(); i++) {
            Player player = world.players.get(i);
            if (player.isRespawning() && player.respawn.isAlone) {
                boolean isBack = player.respawn.phase == RespawnState.Phase.FADE_IN;
                point.set(isBack ? player.entity.position() : player.respawn.contact);
                return;
            }
            centre.fma(1.0 / world.players.size(), player.entity.position());
        }
        point.set(centre);
    }

    /** How far the iris is shut, from 0 to 1. */
    private float shut(float between) {
        // Only one who has fallen with no friend on their feet comes to these phases.
        for (int i = 0; i < world.players.size(); i++) {
            RespawnState respawn = world.players.get(i).respawn;
            RespawnState.Phase phase = respawn.phase;
            if (phase == RespawnState.Phase.FADE_OUT || phase == RespawnState.Phase.FADE_IN) {
                float progress = (respawn.ticks + between) / respawn.length(phase);
                return phase == RespawnState.Phase.FADE_OUT ? progress : 1 - progress;
            }
        }
        float opening = openedAt > 0 ? 1 - (world.run.tick - openedAt + between - 1) / OPENING_TICKS : 0;
        float closing = world.progress.closing > 0 ? (world.progress.closing + between) / Adventure.CLOSING_TICKS : 0;
        return Math.max(opening, closing);
    }
}
