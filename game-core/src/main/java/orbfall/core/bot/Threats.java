package orbfall.core.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.math.Scalars;
import orbfall.core.model.HitBox;
import orbfall.core.model.Kind;
import orbfall.core.script.HostScripts;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.core.world.WorldSnapshot;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where shots and blows are going to be, as a player knows who has learnt a boss's patterns. It finds out by playing a
 * copy of the room, in which the players stand still and nothing hits them.
 */
final class Threats {
    /** Each look costs as much as playing that far ahead. */
    private static final int TICKS_BETWEEN_LOOKS = 10;

    /** The gap that it likes to keep, in tiles, since what is aimed at the player will not go just as it did. */
    private static final double MARGIN = 0.3;

    /** A gap as small as this is a hit, since a shot grazes, and hits along all of a tick's flight. */
    private static final double TOUCHING = 0.1;

    /** Of each tick in touch with something, if that is now. A near miss has at most 1. */
    private static final double DANGER_OF_A_HIT = 20;

    private static final List<Input> HANDS_OFF = Collections.nCopies(Player.MOST, Input.NONE);

    private final World world;
    private final Entity player;

    /** Ticks before it notices something new. With any, it foresees nothing that has yet to appear. */
    private final int lag;

    /** For each tick from the last look on, those that the player could be near by then. */
    private final List<List<Threat>> byTick = new ArrayList<>();

    private int lookedAt;

    Threats(World world, Entity player, int lag) {
        this.world = world;
        this.player = player;
        this.lag = lag;
    }

    /** Call on each tick, before asking anything. */
    void look() {
        if (!byTick.isEmpty() && world.age - lookedAt < TICKS_BETWEEN_LOOKS) {
            return;
        }
        lookedAt = world.age;
        byTick.clear();
        World copy = new WorldSnapshot(world).restore(world.run.copy(), new Events());
        copy.players.forEach(each -> each.entity.vitals.mercyUntil = Integer.MAX_VALUE);
        Simulation future = new Simulation(copy, new HostScripts());
        for (int tick = 1; tick <= Forecast.TICKS + TICKS_BETWEEN_LOOKS; tick++) {
            future.tick(HANDS_OFF);
            byTick.add(within(player.model.ai().speed() * tick + MARGIN, copy));
        }
    }

    boolean areNone() {
        for (List<Threat> threats : byTick) {
            if (!threats.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** 0 for a path that nothing comes near. What comes sooner counts for more, as there is less time to turn away. */
    double dangerAlong(List<Vector3dc> path) {
        double danger = 0;
        for (int tick = 0; tick < path.size(); tick++) {
            double gap = MARGIN;
            for (Threat threat : byTick.get(world.age - lookedAt + tick)) {
                gap = Math.min(gap, threat.gapTo(path.get(tick), player.body.size));
            }
            double nearness = 1 - (double) tick / path.size();
            danger += (gap <= TOUCHING ? DANGER_OF_A_HIT : 1 - gap / MARGIN) * nearness * nearness;
        }
        return danger;
    }

    /** Those in the copy that are within so many tiles of where the player is now, at any height. */
    private List<Threat> within(double range, World copy) {
        List<Threat> threats = new ArrayList<>();
        for (Entity entity : copy.entities.all()) {
            if (!isHostile(entity) || (lag > 0 && world.age - entity.born < lag)) {
                continue;
            }
            double distance = Scalars.flatDistance(entity.position(), player.position()) - player.body.size.x();
            if (entity.model.isShot() && distance - entity.body.size.length() < range) {
                threats.add(new Threat.Shot(new Vector3d(entity.position()), entity.body.size));
            }
            for (HitBox hit : entity.playback.animation.hits()) {
                if (hit.isLiveAt(entity.playback.frame) && !entity.playback.ended && !hit.enemiesOnly()) {
                    threats.add(
                            new Threat.Swing(new Vector3d(entity.position()), new Vector3d(entity.body.facing), hit));
                }
            }
        }
        return threats;
    }

    private static boolean isHostile(Entity entity) {
        Entity owner = entity.links.owner();
        return entity.isPresent() && entity.model.kind() != Kind.PARTY && (owner == null || !owner.isPlayer());
    }
}
