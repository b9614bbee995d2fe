package orbfall.web.look;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Words;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A pose over the length of an animation, whatever that is in ticks. In a file each track is named "joint.channel" and
 * lists keys of [time from 0 to 1, x, y, z].
 */
public final class Clip {
    private record Key(float time, Vector3fc value) {}

    private record Track(int slot, List<Key> keys) {}

    private final List<Track> tracks = new ArrayList<>();

    /** Reads clips by animation name, over those of the set that {@code extends} names. */
    static Map<String, Clip> readSet(Field set, Map<String, Map<String, Clip>> earlier) {
        String parent = set.get("extends").name("set of clips", earlier.keySet(), "");
        Map<String, Clip> clips = new LinkedHashMap<>(earlier.getOrDefault(parent, Map.of()));
        set.members().forEach((name, field) -> {
            if (!name.equals("extends")) {
                clips.put(name, read(field));
            }
        });
        return clips;
    }

    private static Clip read(Field field) {
        Clip clip = new Clip();
        for (Joint joint : Joint.values()) {
            for (Pose.Channel channel : Pose.Channel.values()) {
                float unit = channel == Pose.Channel.TURN ? Values.RADIANS_PER_DEGREE : 1;
                Field track = field.get(Words.of(joint) + "." + Words.of(channel));
                List<Key> keys = track.list(key -> readKey(key, unit), List.of());
                if (!keys.isEmpty()) {
                    clip.tracks.add(new Track(Pose.slot(joint, channel), keys));
                }
            }
        }
        field.warnUnknown();
        return clip;
    }

    private static Key readKey(Field field, float unit) {
        double[] key = field.numbers(4, "[time, x, y, z]");
        if (key == null) {
            return new Key(0, new Vector3f());
        }
        return new Key((float) key[0], new Vector3f((float) key[1], (float) key[2], (float) key[3]).mul(unit));
    }

    /** Writes the joints that this clip moves, as they are at a time from 0 to 1. */
    public void sample(float time, Pose pose) {
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            List<Key> keys = track.keys;
            int next = 0;
            while (next < keys.size() - 1 && keys.get(next).time < time) {
                next++;
            }
            Key from = keys.get(Math.max(0, next - 1));
            Key to = keys.get(next);
            float share = next == 0 ? 1 : Math.min(1, (time - from.time) / (to.time - from.time));
            // A track of two keys is a steady spin or drift; longer ones ease in and out of each key.
            float eased = keys.size() == 2 ? share : share * share * (3 - 2 * share);
            for (int axis = 0; axis < 3; axis++) {
                pose.values[track.slot + axis] =
                        from.value.get(axis) + (to.value.get(axis) - from.value.get(axis)) * eased;
            }
        }
    }
}
