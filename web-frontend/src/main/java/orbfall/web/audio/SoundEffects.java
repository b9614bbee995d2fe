package orbfall.web.audio;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.sim.Simulation;
import orbfall.core.world.AnimationState;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Decides which effects to play: for each event, and for what entities and hazards are doing. */
@OnDemand(Part.REST)
final class SoundEffects {
    /** Nothing is heard from farther than this, in tiles. */
    private static final float EARSHOT = 18;

    /** Ticks before the same sound may start again: a crowd must be no louder than one. */
    private static final int SHORTEST_GAP = 4;

    /** A swish is heard a little before the blow lands. */
    private static final int SWING_LEAD = 2;

    /** Ticks before a flame or a current starts at which its warning sounds, in step with the picture's. */
    private static final int WARNING_TICKS = 40;

    // Ticks between a moving platform's sounds, and the speed in units per tick below which it is silent.
    private static final int MACHINERY_TICKS = 32;
    private static final double MOVING = 0.01;

    // Ticks between an idle hazard's ambient sounds, and their range in tiles.
    private static final int MURMUR_TICKS = 95;
    private static final double MURMUR_RANGE = 4.5;

    /** By seat, so that each player knows their own jump and their own hurt: together they make a chord. */
    private static final double[] SEAT_PITCH = {1, 0.75, 1.5, 1.25};

    /** Ticks between the notes of a revival, which rise by an octave. */
    private static final int REVIVAL_NOTE_TICKS = 11;

    /** Plays an effect. {@code pitch} multiplies its frequencies, and {@code pan} runs from -1, left, to 1. */
    interface Output {
        void play(String sound, double pitch, double gain, double pan);
    }

    private final SoundCues cues;
    private final Output output;
    private final Map<String, Integer> playedAt = new LinkedHashMap<>();
    private final Vector3d nearest = new Vector3d();

    /** By seat: "carried", "thrown" or nothing, as of the last tick. */
    private final String[] handling = {"", "", "", ""};

    private int ticks;

    SoundEffects(SoundCues cues, Output output) {
        this.cues = cues;
        this.output = output;
    }

    void observe(World world, Event event) {
        String moment = Words.of(event.type);
        String detailed = cues.ofEvent(event.look, moment + "." + detail(world, event));
        String sound = detailed == null ? cues.ofEvent(event.look, moment) : detailed;
        // The entities that a room begins with spawn silently.
        if (event.type == EventType.SPAWNED && world.age == 0) {
            return;
        }
        double pitch = pitchOf(event.look, Player.IDS.indexOf(event.entity));
        if (event.type == EventType.EXIT_COUNTED) {
            pitch += 0.125 * world.progress.exitTicks / Simulation.TICKS_PER_SECOND;
        }
        play(
                world,
                sound,
                pitch,
                event.entity.isEmpty() ? world.players.leader().entity.position() : event.at);
    }

    /** Call after each tick. */
    void tick(World world) {
        ticks++;
        if (world.hold() != null) {
            return;
        }
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            if (entity.isAwake() && !entity.isFrozen() && isAtItsBeat(entity.playback)) {
                play(world, cues.ofAnimation(entity.model.look(), entity.playback.animation.name()), entity, 1);
            }
            if (ticks % MACHINERY_TICKS == 0 && entity.model.body().fixed() && entity.body.velocity.length() > MOVING) {
                play(world, cues.ofEvent(entity.model.look(), "moving"), entity, 1);
            }
            if (entity.player != null) {
                listenTo(world, entity.player);
            }
        }
        for (int i = 0; i < world.hazards.size(); i++) {
            listenTo(world, world.hazards.get(i));
        }
    }

    private static String detail(World world, Event event) {
        Hazard hazard = world.hazards.find(event.hazard);
        return switch (event.type) {
            case SPLASHED, HAZARD -> hazard == null ? "" : kindOf(hazard);
            case HIT -> event.damage == 0 ? "harmless" : event.damage > 1 ? "heavy" : "light";
            case SCORED -> event.byLand ? "land" : "";
            case CLICKED -> event.isOn ? "on" : "off";
            case SPAWNED -> Words.lower(event.model);
            case KILLED -> Words.of(event.trigger);
            case CAUGHT -> event.sound;
            case ENDING -> event.ending;
            default -> "";
        };
    }

    /** Whether an animation is on the frame that makes its sound: a blow, a throw, a footfall, or else its first. */
    private static boolean isAtItsBeat(AnimationState timeline) {
        Animation animation = timeline.animation;
        int beat = 0;
        if (!animation.hits().isEmpty()) {
            beat = Math.max(0, animation.hits().get(0).from() - SWING_LEAD);
        } else if (!animation.events().isEmpty()) {
            beat = animation.events().get(animation.events().size() - 1).frame();
        }
        boolean isSecondFoot =
                timeline.frame == animation.ticks() / 2 && animation.name().equals(Animation.RUN);
        return !timeline.ended && (timeline.frame == beat || isSecondFoot);
    }

    private void listenTo(World world, Player player) {
        Entity entity = player.entity;
        String now = player.isCarried() ? "carried" : entity.links.thrower != null ? "thrown" : "";
        if (!now.equals(handling[player.seat]) && entity.isAlive()) {
            play(world, cues.ofEvent("", now), entity, 1);
        }
        handling[player.seat] = now;
        if (player.reviveTicks % REVIVAL_NOTE_TICKS == 1) {
            play(world, cues.ofEvent("", "reviving"), entity, 1 + player.reviveTicks / (double) Player.REVIVE_TICKS);
        }
    }

    private void listenTo(World world, Hazard hazard) {
        String moment = "";
        if (hazard.clock == hazard.switchedAt && hazard.lit) {
            moment = "lit.";
        } else if (!hazard.lit && hazard.switchesAt - hazard.clock == WARNING_TICKS) {
            moment = "warned.";
        } else if (hazard.lit && ticks % MURMUR_TICKS == 0) {
            moment = "near.";
        }
        if (moment.isEmpty()) {
            return;
        }
        Box box = hazard.box;
        Vector3dc ear = world.players.nearest(box.centre()).entity.position();
        nearest.set(Scalars.clamp(ear.x(), box.minX, box.maxX), ear.y(), Scalars.clamp(ear.z(), box.minZ, box.maxZ));
        if (!moment.equals("near.") || nearest.distance(ear) < MURMUR_RANGE) {
            play(world, cues.ofEvent("", moment + kindOf(hazard)), 1, nearest);
        }
    }

    private static String kindOf(Hazard hazard) {
        return Words.of(hazard.spec.isLava() ? hazard.spec.look() : hazard.spec.type());
    }

    /** {@code seat} is negative for anyone but a player. */
    private double pitchOf(String look, int seat) {
        return cues.of(look).pitch() * SEAT_PITCH[Math.max(0, seat)];
    }

    private void play(World world, @Nullable String sound, Entity maker, double pitch) {
        int seat = maker.player == null ? -1 : maker.player.seat;
        play(world, sound, pitch * pitchOf(maker.model.look(), seat), maker.position());
    }

    /** A sound is as loud as it is to the nearest player, so that one at the group's edge hears their own fight. */
    private void play(World world, @Nullable String sound, double pitch, Vector3dc at) {
        double distance = EARSHOT;
        for (int i = 0; i < world.players.size(); i++) {
            distance = Math.min(
                    distance,
                    Scalars.flatDistance(at, world.players.get(i).entity.position()));
        }
        double closeness = Math.min(1, 1.15 * (1 - distance / EARSHOT));
        if (sound == null || closeness <= 0 || ticks - playedAt.getOrDefault(sound, -SHORTEST_GAP) < SHORTEST_GAP) {
            return;
        }
        playedAt.put(sound, ticks);
        output.play(sound, pitch, closeness * closeness, pan(world, at));
    }

    /** Left and right are heard from the middle of the group, as they are seen. */
    static double pan(World world, Vector3dc at) {
        double west = Double.POSITIVE_INFINITY;
        double east = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < world.players.size(); i++) {
            west = Math.min(west, world.players.get(i).entity.position().x());
            east = Math.max(east, world.players.get(i).entity.position().x());
        }
        return Scalars.clamp((at.x() - (west + east) / 2) / EARSHOT * 1.5, -0.8, 0.8);
    }
}
