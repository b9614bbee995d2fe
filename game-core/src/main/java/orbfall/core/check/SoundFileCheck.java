package orbfall.core.check;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.json.Problems;
import orbfall.core.json.SourcedValue;
import orbfall.core.json.Words;
import orbfall.core.level.GameFiles;
import orbfall.core.sound.SoundFile;

/** Finds the sound files that no browser would play. Only a browser finds damage that lies deeper in one. */
final class SoundFileCheck {
    /** {@code audio/custom/sound-decoder.js} has the same limit. */
    private static final int MOST_MEGABYTES = 16;

    private SoundFileCheck() {}

    /** One that is missing is left to {@link FileCheck}. */
    static void check(GameFiles files, Problems problems) {
        Set<String> seen = new LinkedHashSet<>();
        for (SourcedValue item : List.copyOf(problems.tracked())) {
            if (item.value() instanceof SoundFile file && isAFile(file.path(), files) && seen.add(file.path())) {
                String fault = faultOf(file.path(), files);
                if (!fault.isEmpty()) {
                    item.field().errorIn(problems, Words.quote(file.path()) + fault);
                }
            }
        }
    }

    private static boolean isAFile(String path, GameFiles files) {
        return !path.isEmpty() && !path.startsWith("data:") && files.size(path) != GameFiles.MISSING;
    }

    private static String faultOf(String path, GameFiles files) {
        if (files.size(path) > MOST_MEGABYTES * 1024 * 1024) {
            return " is larger than the limit of " + MOST_MEGABYTES + " MB for a sound";
        }
        byte[] bytes = files.bytes(path);
        return bytes == null || isSound(bytes) ? "" : " is not an Ogg, MP3 or WAV file";
    }

    private static boolean isSound(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 12), StandardCharsets.ISO_8859_1);
        boolean isWav = start.startsWith("RIFF") && start.startsWith("WAVE", 8);
        // Eleven set bits begin an MPEG frame, and two further on say that it is of layer III.
        boolean isMp3Frame = bytes.length > 1 && bytes[0] == (byte) 0xff && (bytes[1] & 0xe6) == 0xe2;
        return isWav || isMp3Frame || start.startsWith("ID3") || start.startsWith("OggS");
    }
}
