package orbfall.core.script;

import orbfall.core.json.Json;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Scalars;
import orbfall.core.model.BuiltInFunction.Argument;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The built-in movement scripts. Each sets a shot's velocity for the next tick, from the course it was launched on. */
final class FlightPatterns {
    private static final double FASTEST = 2;

    private final World world;
    private final Vector3d scratch = new Vector3d();

    FlightPatterns(World world) {
        this.world = world;
    }

    /** Falls by {@code gravity} more each tick. */
    @OnDemand(Part.REST)
    void arc(Entity shot, Json args) {
        Body body = shot.body;
        body.course.y = Math.max(-FASTEST, body.course.y - Argument.GRAVITY.in(args));
        body.velocity.set(body.course);
    }

    /** Bends toward the nearest player by {@code turn}, a share of its speed. By default a running player can shake it off. */
    @OnDemand(Part.REST)
    void home(Entity shot, Json args) {
        Body body = shot.body;
        Body target = world.players.nearest(body.position()).entity.body;
        double speed = body.course.length();
        scratch.set(target.position()).add(0, target.size.y() / 2, 0).sub(body.position());
        if (speed > 0 && scratch.lengthSquared() > 0) {
            body.course.add(scratch.normalize(speed * Argument.TURN.in(args))).normalize(speed);
            body.face(body.course.x, body.course.z);
        }
        body.velocity.set(body.course);
    }

    /** Swings {@code width} to each side of its course, once in {@code period} ticks. */
    @OnDemand(Part.REST)
    void wave(Entity shot, Json args) {
        Body body = shot.body;
        double period = Argument.PERIOD.in(args);
        int age = world.age - shot.born;
        double aside = Argument.WIDTH.in(args) * (swing(age / period) - swing((age - 1) / period));
        body.face(body.course.x, body.course.z);
        body.velocity.set(body.course).add(-body.facing.z * aside, 0, body.facing.x * aside);
    }

    /** Circles whatever spawned it, or else its start, at {@code radius} and {@code speed}. */
    @OnDemand(Part.REST)
    void orbit(Entity shot, Json args) {
        Entity parent = shot.links.parent;
        Vector3dc centre = parent == null ? shot.start : parent.position();
        double radius = Argument.RADIUS.in(args);
        Body body = shot.body;
        body.face(body.position().x() - centre.x(), body.position().z() - centre.z());
        // A step along the tangent, brought back onto the circle: a turn without trigonometry.
        double step = Argument.SPEED.in(args) / radius;
        body.face(body.facing.x - body.facing.z * step, body.facing.z + body.facing.x * step);
        body.velocity.set(centre).fma(radius, body.facing).sub(body.position()).y = 0;
        if (body.velocity.length() > FASTEST) {
            body.velocity.normalize(FASTEST);
        }
    }

    /** Much like a sine, over one turn. */
    private static double swing(double turns) {
        double phase = turns + 0.25 - Math.floor(turns + 0.25);
        return 2 * Scalars.swell(phase) - 1;
    }
}
