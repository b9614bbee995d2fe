package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** The sound of a blow landing. With no name there is none of its own. */
public record HitSound(String name, String pack, int channel) {
    @Description(value = "The sound of the blow landing.", see = "sound.md")
    @SchemaType(SchemaType.Form.SOUND_NAME)
    public static final TextProperty NAME = Property.text("hitSoundName", "");

    @Description("The pack that holds that sound.")
    static final TextProperty PACK = Property.text("hitSoundPack", "");

    @Description("The channel that it plays on.")
    static final IntegerProperty CHANNEL = Property.count("hitSoundChannel", 0);

    static final HitSound NONE = new HitSound(NAME.fallback, PACK.fallback, CHANNEL.fallback);

    HitSound read(Field field) {
        HitSound sound = new HitSound(NAME.read(field, name), PACK.read(field, pack), CHANNEL.read(field, channel));
        return sound.name.equals(name) && sound.pack.equals(pack) ? sound : field.track(sound);
    }
}
