package orbfall.core.look;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Words;

/**
 * A pose over the length of an animation, whatever that is in ticks. In a file each track is named "joint.channel" and
 * lists keys of [time from 0 to 1, x, y, z].
 */
public record AnimationClip(List<Track> tracks) {
    /** What a clip can do to a joint. */
    public enum Channel {
        TURN(0),
        MOVE(1),
        GROW(2);

        public final int index;

        Channel(int index) {
            this.index = index;
        }
    }

    /** {@code keys} has a time, an x, a y and a z for each. A turn is in radians. */
    @SuppressWarnings("ArrayRecordComponent") // It is read for every figure on every frame.
    public record Track(Joint joint, Channel channel, float[] keys) {}

    public static final int KEY_FLOATS = 4;
    public static final int MOST_KEYS = 64;

    /** Of a key's x, y and z, either way. */
    public static final double LARGEST_VALUE = 7200;

    public static final float RADIANS_PER_DEGREE = (float) (Math.PI / 180);

    static AnimationClip read(Field field) {
        List<Track> tracks = new ArrayList<>();
        for (Joint joint : Joint.values()) {
            for (Channel channel : Channel.values()) {
                List<Field> keys = field.get(trackName(joint, channel)).items(MOST_KEYS, "keys");
                if (!keys.isEmpty()) {
                    tracks.add(new Track(
                            joint, channel, readKeys(keys, channel == Channel.TURN ? RADIANS_PER_DEGREE : 1)));
                }
            }
        }
        field.warnUnknown();
        return new AnimationClip(tracks);
    }

    public static String trackName(Joint joint, Channel channel) {
        return Words.of(joint) + "." + Words.of(channel);
    }

    private static float[] readKeys(List<Field> fields, float unit) {
        float[] keys = new float[fields.size() * KEY_FLOATS];
        double time = 0;
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).numbers(KEY_FLOATS, "[time, x, y, z]") == null) {
                continue;
            }
            List<Field> key = fields.get(i).items();
            time = key.get(0).number(time, time, 1);
            keys[i * KEY_FLOATS] = (float) time;
            for (int j = 1; j < KEY_FLOATS; j++) {
                keys[i * KEY_FLOATS + j] = (float) key.get(j).number(0, -LARGEST_VALUE, LARGEST_VALUE) * unit;
            }
        }
        return keys;
    }
}
