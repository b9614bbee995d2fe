package orbfall.core.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.event.EventType;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks which sounds a look makes. */
@OnDemand(Part.GAMES)
public final class SoundCuesReader {
    /** What the front end's {@code SoundEffects} hears in the world, and no event tells of. */
    private static final String OTHER_MOMENTS = "moving carried thrown reviving warned lit near";

    @Description(value = "How much higher than written it makes its sounds.")
    final NumberProperty pitch = Property.number("pitch", 1, 0.25, 4);

    @Description(value = "The sound of each moment.", see = "game-sounds.md#moments")
    final Property<Map<String, String>> events = Property.of("events");

    @Description("The sound of each animation. It comes just before its blow, at its last event, or else at its start.")
    final Property<Map<String, String>> animations = Property.of("animations");

    void check(Field cue, Set<String> effects) {
        List<String> moments = new ArrayList<>(Words.ofAll(EventType.values()));
        moments.addAll(Words.split(OTHER_MOMENTS, " "));
        pitch.read(cue);
        for (Field event : events.in(cue).members().values()) {
            int dot = event.key().indexOf('.');
            String moment = dot < 0 ? event.key() : event.key().substring(0, dot);
            if (!moments.contains(moment)) {
                event.warn(Words.unknown("moment", moment, moments));
            }
            checkEffect(event, effects);
        }
        for (Field animation : animations.in(cue).members().values()) {
            animation.track(SoundUse.CUES_ANIMATION);
            checkEffect(animation, effects);
        }
        cue.warnUnknown();
    }

    private void checkEffect(Field field, Set<String> effects) {
        String name = field.text("");
        if (!name.isEmpty() && !effects.contains(name)) {
            field.warn(Words.unknown("sound", name, effects));
        }
    }
}
