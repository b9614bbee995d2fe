package orbfall.web.audio;

import java.util.List;
import orbfall.core.json.Field;

/**
 * A sound effect or an instrument.
 *
 * @param isTune whether it is a few bars long: it keeps its pitch, and the music makes way for it
 */
record SynthPatch(String name, List<SynthVoice> voices, boolean isTune) {
    static SynthPatch read(String name, Field field) {
        SynthPatch patch = new SynthPatch(
                name,
                field.require("voices").list(SynthVoice::read, List.of()),
                field.get("tune").flag(false));
        field.warnUnknown();
        return patch;
    }

    float seconds() {
        float longest = 0;
        for (SynthVoice voice : voices) {
            longest = Math.max(longest, voice.seconds());
        }
        return longest;
    }
}
