package orbfall.core.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;

/** A set of {@link DeathFlag}s, for deaths in the air and on the ground. */
public record DeathConfig(int bits) {
    /** Falls, lands, blinks and vanishes; and in a defense, yields to the model's own config. */
    public static final DeathConfig DEFAULT = new DeathConfig(115504);

    private static final int SOURCE_MODEL = 65536;
    public static final int ALL_BITS = SOURCE_MODEL * 2 - 1;

    /** A word that may stand among the flags, and means nothing. */
    public static final String PREFIX = "death_config";

    public boolean has(DeathFlag flag, boolean inAir) {
        return (bits & flag.bit(inAir)) != 0;
    }

    boolean yieldsToModel() {
        return (bits & SOURCE_MODEL) != 0;
    }

    /** Reads words, a list of words, or the integer. */
    public static DeathConfig read(Field field, DeathConfig fallback) {
        if (!field.isPresent()) {
            return fallback;
        }
        if (field.is(Json.Type.NUMBER)) {
            return new DeathConfig(field.integer(fallback.bits, 0, ALL_BITS));
        }
        Map<String, Integer> vocabulary = vocabulary();
        int bits = 0;
        for (Field words : field.is(Json.Type.LIST) ? field.items() : List.of(field)) {
            for (String word : Words.split(Words.lower(words.text("")), " \u00a0\t\r\n,")) {
                Integer bit = vocabulary.get(word);
                if (bit != null) {
                    bits |= bit;
                } else if (!word.equals(PREFIX)) {
                    words.error(Words.unknown("death flag", word, vocabulary.keySet()));
                }
            }
        }
        return new DeathConfig(bits);
    }

    /** The bits of each word that a file can write. */
    public static Map<String, Integer> vocabulary() {
        Map<String, Integer> bits = new LinkedHashMap<>();
        for (DeathFlag flag : DeathFlag.values()) {
            bits.put(Words.of(flag) + "_ground", flag.bit(false));
            bits.put(Words.of(flag) + "_air", flag.bit(true));
        }
        bits.put("source_model", SOURCE_MODEL);
        bits.put("none", 0);
        bits.put("default", DEFAULT.bits);
        return bits;
    }
}
