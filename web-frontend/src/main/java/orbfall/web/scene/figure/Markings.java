package orbfall.web.scene.figure;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.HazardType;
import orbfall.core.math.Box;
import orbfall.core.model.Animation;
import orbfall.core.model.HitBox;
import orbfall.core.model.Kind;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.render.Colour;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws what helps to read a figure: its shadow straight below, the warning before its blow, and the blow's trail. */
final class Markings {
    /** Clears paving, which stands a little proud of the ground. */
    private static final float ABOVE_GROUND = 0.04f;

    /** A trail lingers this long after its hit box. */
    private static final float TRAIL_TICKS = 5;

    private static final int DANGER = 0xff3b30;

    private final World world;
    private final Vector3f at = new Vector3f();
    private final Box column = new Box();
    private final List<Entity> solids = new ArrayList<>();
    private final List<Hazard> hazards = new ArrayList<>();

    Markings(World world) {
        this.world = world;
    }

    void draw(Frame frame, Puppet puppet, float between) {
        Entity entity = puppet.entity;
        boolean isLight =
                entity.model.kind() == Kind.ITEM && !puppet.figure.lamps().isEmpty();
        boolean isPlunging = entity == world.player && world.respawn.phase != null;
        if (!entity.model.build().solid() && !isLight && !isPlunging) {
            drawShadow(frame, puppet);
        }
        List<HitBox> hits = entity.timeline.animation.hits();
        for (int i = 0; i < hits.size(); i++) {
            drawBlow(frame, puppet, hits.get(i), puppet.frame(between));
        }
    }

    /** The sun's shadow falls to one side, which is no help in judging where a jump will come down. */
    private void drawShadow(Frame frame, Puppet puppet) {
        float floor = (float) floorUnder(puppet.position);
        float height = puppet.position.y - floor;
        if (height < 8) {
            float radius = (float) puppet.entity.model.build().radius() * 1.45f / (1 + 0.15f * Math.max(0, height));
            at.set(puppet.position.x, floor + ABOVE_GROUND, puppet.position.z);
            frame.addSprite(Sprite.SHADOW, at, radius, 0x10142a, height > 0.1f ? 0.42f : 0.26f);
        }
    }

    private double floorUnder(Vector3fc point) {
        double floor = world.terrain.topAt(point.x(), point.z());
        column.setStanding(point.x(), point.y(), point.z(), 0.01, 0);
        world.solidGrid.search(column, solids);
        for (int i = 0; i < solids.size(); i++) {
            floor = raise(floor, solids.get(i).body.box);
        }
        world.hazardGrid.search(column, hazards);
        for (int i = 0; i < hazards.size(); i++) {
            if (hazards.get(i).spec.type() == HazardType.WATER) {
                floor = raise(floor, hazards.get(i).box);
            }
        }
        return floor;
    }

    private double raise(double floor, Box box) {
        return box.overlapsFromAbove(column) && box.maxY <= column.minY + 0.1 ? Math.max(floor, box.maxY) : floor;
    }

    private void drawBlow(Frame frame, Puppet puppet, HitBox hit, float ticks) {
        Entity entity = puppet.entity;
        boolean isEnemy = entity.model.kind() == Kind.ENEMY;
        float angle = Puppet.angleOf(entity.body.facing);
        float reach = (float) hit.reach();
        if (ticks < hit.from() && isEnemy) {
            at.set(puppet.position).add(0, ABOVE_GROUND, 0);
            frame.addSprite(Sprite.WARNING, at, reach + 0.6f, DANGER, 0.75f, angle, ticks / hit.from());
        }
        float progress = (ticks - hit.from() + 1) / (hit.to() - hit.from() + TRAIL_TICKS);
        if (progress > 0 && progress < 1 && !isEnemy) {
            // A combo's blows come from alternate sides: its middle one is neither its opener nor a knockdown.
            Animation animation = entity.timeline.animation;
            boolean isBackhand =
                    !animation.next().isEmpty() && !animation.name().equals(Animation.ATTACK);
            float sweep = (float) Math.sqrt(progress) * (isBackhand ? -1 : 1);
            int colour = hit.attack().knocksDown() ? 0xffe08a : Colour.WHITE;
            at.set(puppet.position).add(0, 0.5f, 0);
            frame.addSprite(Sprite.SLASH, at, reach + 0.2f, colour, Math.min(0.95f, 3 - 3 * progress), angle, sweep);
        }
    }
}
