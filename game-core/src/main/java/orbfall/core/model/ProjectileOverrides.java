package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import org.jspecify.annotations.Nullable;

/** What a spawn event with {@code isProjectile} says about the one projectile it makes. Each null leaves the item's own. */
public record ProjectileOverrides(
        @Nullable Integer damage,
        @Nullable Integer hitPause,
        @Nullable String soundName,
        @Nullable String soundPack,
        @Nullable Integer soundChannel) {

    @Description(
            value = "Makes an item a projectile, whatever its mode. The next five count only with it.",
            see = "items.md#projectiles")
    static final FlagProperty IS_PROJECTILE = Property.flag("isProjectile", false);

    @Description(value = "The health that this one shot takes.", byDefault = "the model's")
    static final IntegerProperty DAMAGE = Property.count("damage", 0);

    @Description(value = "Ticks for which it and its victim freeze.", byDefault = "the model's")
    static final IntegerProperty HIT_PAUSE = Property.integer("hitPause", 0, 0, Attack.LONGEST_PAUSE);

    @Description(value = "The sound of its landing.", byDefault = "the model's")
    @SchemaType(SchemaType.Form.SOUND_NAME)
    static final TextProperty HIT_SOUND_NAME = Property.text("hitSoundName", "");

    @Description(value = "The pack that holds that sound.", byDefault = "the model's")
    static final TextProperty HIT_SOUND_PACK = Property.text("hitSoundPack", "");

    @Description(value = "The channel that it plays on.", byDefault = "the model's")
    static final IntegerProperty HIT_SOUND_CHANNEL = Property.count("hitSoundChannel", 0);

    /** Null without {@code isProjectile}: the five fields are then checked, and ignored. */
    static @Nullable ProjectileOverrides read(Field event) {
        ProjectileOverrides shot = new ProjectileOverrides(
                DAMAGE.readIfGiven(event),
                HIT_PAUSE.readIfGiven(event),
                HIT_SOUND_NAME.readIfGiven(event),
                HIT_SOUND_PACK.readIfGiven(event),
                HIT_SOUND_CHANNEL.readIfGiven(event));
        return IS_PROJECTILE.read(event) ? shot : null;
    }

    /** Overrides that set all five fields to an attack's values. */
    public static ProjectileOverrides of(Attack attack) {
        HitSound sound = attack.sound();
        return new ProjectileOverrides(attack.damage(), attack.hitPause(), sound.name(), sound.pack(), sound.channel());
    }

    public Attack over(Attack own) {
        HitSound sound = new HitSound(
                soundName == null ? own.sound().name() : soundName,
                soundPack == null ? own.sound().pack() : soundPack,
                soundChannel == null ? own.sound().channel() : soundChannel);
        return new Attack(
                damage == null ? own.damage() : damage,
                own.type(),
                own.push(),
                own.lift(),
                hitPause == null ? own.hitPause() : hitPause,
                own.fallDamage(),
                own.stun(),
                own.overTime(),
                sound);
    }
}
