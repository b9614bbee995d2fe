package orbfall.web.look;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Words;
import orbfall.core.math.Scalars;

/**
 * A pose over the length of an animation, whatever that is in ticks. In a file each track is named "joint.channel" and
 * lists keys of [time from 0 to 1, x, y, z].
 */
public final class AnimationClip {
    /** {@code keys} has a time, an x, a y and a z for each. */
    @SuppressWarnings("ArrayRecordComponent") // It is read for every figure on every frame.
    private record Track(int slot, float[] keys) {}

    private static final int KEY_FLOATS = 4;

    private final List<Track> tracks = new ArrayList<>();

    /** Reads clips by animation name, over those of the set that {@code extends} names. */
    static Map<String, AnimationClip> readSet(Field set, Map<String, Map<String, AnimationClip>> earlier) {
        String parent = set.get("extends").name("set of clips", earlier.keySet(), "");
        Map<String, AnimationClip> clips = new LinkedHashMap<>(earlier.getOrDefault(parent, Map.of()));
        set.members().forEach((name, field) -> {
            if (!name.equals("extends")) {
                clips.put(name, read(field));
            }
        });
        return clips;
    }

    private static AnimationClip read(Field field) {
        AnimationClip clip = new AnimationClip();
        for (Joint joint : Joint.values()) {
            for (Pose.Channel channel : Pose.Channel.values()) {
                float unit = channel == Pose.Channel.TURN ? LookFields.RADIANS_PER_DEGREE : 1;
                List<Field> keys =
                        field.get(Words.of(joint) + "." + Words.of(channel)).items();
                if (!keys.isEmpty()) {
                    clip.tracks.add(new Track(Pose.slot(joint, channel), readKeys(keys, unit)));
                }
            }
        }
        field.warnUnknown();
        return clip;
    }

    private static float[] readKeys(List<Field> fields, float unit) {
        float[] keys = new float[fields.size() * KEY_FLOATS];
        for (int i = 0; i < fields.size(); i++) {
            double[] key = fields.get(i).numbers(KEY_FLOATS, "[time, x, y, z]");
            for (int j = 0; key != null && j < KEY_FLOATS; j++) {
                keys[i * KEY_FLOATS + j] = (float) key[j] * (j == 0 ? 1 : unit);
            }
        }
        return keys;
    }

    /** Writes the joints that this clip moves, as they are at a time from 0 to 1. */
    public void sample(float time, Pose pose) {
        for (int i = 0; i < tracks.size(); i++) {
            float[] keys = tracks.get(i).keys;
            int to = 0;
            while (to + KEY_FLOATS < keys.length && keys[to] < time) {
                to += KEY_FLOATS;
            }
            int from = Math.max(0, to - KEY_FLOATS);
            float share = time >= keys[to] || to == 0 ? 1 : (time - keys[from]) / (keys[to] - keys[from]);
            // A track of two keys is a steady spin or drift; longer ones ease in and out of each key.
            float eased = keys.length == 2 * KEY_FLOATS ? share : (float) Scalars.ease(share);
            pose.set(
                    tracks.get(i).slot,
                    keys[from + 1] + (keys[to + 1] - keys[from + 1]) * eased,
                    keys[from + 2] + (keys[to + 2] - keys[from + 2]) * eased,
                    keys[from + 3] + (keys[to + 3] - keys[from + 3]) * eased);
        }
    }
}
