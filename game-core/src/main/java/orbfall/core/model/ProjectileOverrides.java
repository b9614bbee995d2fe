package orbfall.core.model;

import orbfall.core.json.Field;
import org.jspecify.annotations.Nullable;

/** What a spawn event with {@code isProjectile} says about the one projectile it makes. Each null leaves the item's own. */
public record ProjectileOverrides(
        @Nullable Integer damage,
        @Nullable Integer hitPause,
        @Nullable String soundName,
        @Nullable String soundPack,
        @Nullable Integer soundChannel) {

    /** Null without {@code isProjectile}: the five fields are then checked, and ignored. */
    static @Nullable ProjectileOverrides read(Field event) {
        Field damage = event.get("damage");
        Field pause = event.get("hitPause");
        Field name = event.get("hitSoundName");
        Field pack = event.get("hitSoundPack");
        Field channel = event.get("hitSoundChannel");
        ProjectileOverrides shot = new ProjectileOverrides(
                damage.isPresent() ? damage.count(0) : null,
                pause.isPresent() ? pause.integer(0, 0, Attack.LONGEST_PAUSE) : null,
                name.isPresent() ? name.text("") : null,
                pack.isPresent() ? pack.text("") : null,
                channel.isPresent() ? channel.count(0) : null);
        return event.get("isProjectile").flag(false) ? shot : null;
    }

    /** The five fields as an attack has them. */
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
