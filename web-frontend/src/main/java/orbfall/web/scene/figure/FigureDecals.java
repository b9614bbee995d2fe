package orbfall.web.scene.figure;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.control.PlayerTools;
import orbfall.core.math.Box;
import orbfall.core.model.Animation;
import orbfall.core.model.HitBox;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Kind;
import orbfall.core.model.LifetimeSpec;
import orbfall.core.model.Loadout;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.render.Colour;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import orbfall.web.look.Looks;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the cues that help to read a figure: a shadow straight below it, its attack telegraphs and its swing trail. */
final class FigureDecals {
    /** Tiles by which a mark is raised, to clear paving that stands a little above the ground. */
    static final float ABOVE_GROUND = 0.04f;

    /** Over a gap, a telegraph is drawn this many tiles below the attacker. */
    private static final float DEEPEST_MARK = 3;

    /** Ticks for which a swing trail outlasts its hit box. */
    private static final float TRAIL_TICKS = 5;

    private final World world;
    private final Looks looks;
    private final AttackTelegraphs telegraphs;
    private final PlayerMarkers markers;
    private final Vector3f at = new Vector3f();
    private final Box column = new Box();
    private final List<Entity> solids = new ArrayList<>();
    private final List<Hazard> hazards = new ArrayList<>();

    FigureDecals(World world, Looks looks) {
        this.world = world;
        this.looks = looks;
        telegraphs = new AttackTelegraphs(world);
        markers = new PlayerMarkers(world, looks);
    }

    void draw(Frame frame, FigureAnimator animator, float between) {
        Entity entity = animator.entity;
        if (entity.fixture.spikes != null) {
            telegraphs.drawCurrent(frame, entity.fixture.spikes);
        }
        if (entity.isSolid()
                || entity.model.is(ItemMode.EFFECT)
                || (entity.model.kind() == Kind.FIXTURE && entity.model.body().fixed())) {
            return;
        }
        float floor = (float) floorUnder(animator.position);
        boolean isLight =
                entity.model.kind() == Kind.ITEM && !animator.figure.lamps().isEmpty();
        boolean isPlunging = entity.player != null && entity.player.isRespawning();
        if (!isLight && !isPlunging && entity.isLoose()) {
            drawShadow(frame, animator, floor);
        }
        if (entity.player != null && looks.canDrawAll() && (world.players.size() > 1 || entity.player.isFloating())) {
            markers.draw(frame, entity.player, animator, floor);
        }
        telegraphs.draw(frame, animator, Math.max(floor, animator.position.y - DEEPEST_MARK) + ABOVE_GROUND, between);
        if (entity.model.is(LifetimeSpec.Subtype.ICICLE)) {
            markIcicle(frame, at.set(animator.position), 1);
        } else if (entity.isPlayer() && world.run.tools.contains(Loadout.Tool.ICICLE)) {
            offerIcicle(frame, animator);
        }
        List<HitBox> hits = entity.playback.animation.hits();
        for (int i = 0; i < hits.size() && entity.isPlayer(); i++) {
            drawSwing(frame, animator, hits.get(i), animator.frame(between));
        }
    }

    /** The sun's shadow falls to one side, which is no help in judging where a jump will come down. */
    private void drawShadow(Frame frame, FigureAnimator animator, float floor) {
        float height = animator.position.y - floor;
        if (height < 8) {
            float radius = (float) animator.entity.model.body().radius() * 1.45f / (1 + 0.15f * Math.max(0, height));
            at.set(animator.position.x, floor + ABOVE_GROUND, animator.position.z);
            frame.addSprite(Sprite.SHADOW, at, radius, 0x10142a, height > 0.1f ? 0.42f : 0.26f);
        }
    }

    /** Shows where an icicle would fall, but only where it would make ice. */
    private void offerIcicle(Frame frame, FigureAnimator player) {
        at.set(0, 0, (float) PlayerTools.ICICLE_REACH).rotateY(player.heading).add(player.position);
        double floor = floorUnder(at);
        for (int i = 0; i < hazards.size(); i++) {
            if (hazards.get(i).box.maxY == floor && hazards.get(i).spec.ice().forms()) {
                markIcicle(frame, at, 0.6f);
            }
        }
    }

    private void markIcicle(Frame frame, Vector3f over, float opacity) {
        over.y = (float) floorUnder(over) + ABOVE_GROUND;
        if (Float.isFinite(over.y)) {
            frame.addSprite(Sprite.ROUND_WARNING, over, 0.55f, Colour.WHITE, opacity, 0, 0.2f);
        }
    }

    private double floorUnder(Vector3fc point) {
        double floor = world.terrain.topAt(point.x(), point.z());
        column.setStanding(point.x(), point.y(), point.z(), 0.01, 0);
        // In a heap each figure would look at every other, so a frame has a budget as a tick does.
        if (world.budget.left() == 0) {
            return floor;
        }
        world.solidGrid.search(column, solids);
        for (int i = 0; i < solids.size(); i++) {
            floor = raise(floor, solids.get(i).body.box);
        }
        world.hazards.grid.search(column, hazards);
        for (int i = 0; i < hazards.size(); i++) {
            if (hazards.get(i).spec.type().isLiquid()) {
                floor = raise(floor, hazards.get(i).box);
            }
        }
        return floor;
    }

    private double raise(double floor, Box box) {
        return box.overlapsFromAbove(column) && box.maxY <= column.minY + 0.1 ? Math.max(floor, box.maxY) : floor;
    }

    private void drawSwing(Frame frame, FigureAnimator animator, HitBox hit, float ticks) {
        Entity entity = animator.entity;
        float angle = FigureAnimator.angleOf(entity.body.facing);
        float reach = (float) hit.reach();
        float progress = (ticks - hit.from() + 1) / (hit.to() - hit.from() + TRAIL_TICKS);
        if (progress > 0 && progress < 1) {
            // A combo's blows come from alternate sides: its middle one is neither its opener nor a knockdown.
            Animation animation = entity.playback.animation;
            boolean isBackhand =
                    !animation.next().isEmpty() && !animation.name().equals(Animation.ATTACK);
            float sweep = (float) Math.sqrt(progress) * (isBackhand ? -1 : 1);
            int colour = hit.attack().knocksDown() ? 0xffe08a : Colour.WHITE;
            at.set(animator.position).add(0, 0.5f, 0);
            float opacity = Math.min(0.95f, 3 - 3 * progress);
            frame.addSprite(Sprite.SLASH, at, reach + 0.2f, colour, opacity, angle, sweep);
            if (hit.round()) {
                frame.addSprite(Sprite.SLASH, at, reach + 0.2f, colour, opacity, angle + (float) Math.PI, sweep);
            }
        }
    }
}
