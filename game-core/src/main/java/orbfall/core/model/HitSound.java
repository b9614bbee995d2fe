package orbfall.core.model;

import orbfall.core.json.Field;

/** The sound of a blow landing. With no name there is none of its own. */
public record HitSound(String name, String pack, int channel) {
    static final HitSound NONE = new HitSound("", "", 0);

    HitSound read(Field field) {
        HitSound sound = new HitSound(
                field.get("hitSoundName").text(name),
                field.get("hitSoundPack").text(pack),
                field.get("hitSoundChannel").count(channel));
        return sound.name.equals(name) && sound.pack.equals(pack) ? sound : field.track(sound);
    }
}
