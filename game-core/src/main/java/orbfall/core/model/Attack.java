package orbfall.core.model;

import orbfall.core.json.Field;
import org.jspecify.annotations.Nullable;

/**
 * What a blow does to whatever it hits.
 *
 * @param push the victim's speed away from the blow, in units per tick
 * @param lift the victim's upward speed; above 0 the blow is a knockdown
 * @param hitPause ticks for which attacker and victim freeze
 * @param fallDamage what a victim that it knocks down loses on landing
 * @param stun ticks for which an enemy that it staggers does nothing
 */
public record Attack(
        int damage,
        AttackType type,
        double push,
        double lift,
        int hitPause,
        int fallDamage,
        int stun,
        @Nullable OverTime overTime,
        HitSound sound) {
    /** Burning or poison: {@code damage} more, {@code every} so many ticks, so many {@code times}. */
    public record OverTime(int damage, int every, int times) {
        static OverTime read(Field field) {
            OverTime overTime = new OverTime(
                    field.get("damage").count(1),
                    field.get("every").integer(45, 1, (int) Field.FARTHEST),
                    field.get("times").count(3));
            field.warnUnknown();
            return overTime;
        }
    }

    static final int LONGEST_PAUSE = 600;

    static final Attack DEFAULT = new Attack(1, AttackType.NORMAL, 0.08, 0, 4, 0, 0, null, HitSound.NONE);

    /** Damage with no blow behind it, as from a hazard. */
    public static Attack harm(int damage, AttackType type) {
        return new Attack(damage, type, 0, 0, 0, 0, 0, null, HitSound.NONE);
    }

    /** Nothing at once, and then damage over time. */
    public static Attack lasting(AttackType type, OverTime overTime) {
        return new Attack(0, type, 0, 0, 0, 0, 0, overTime, HitSound.NONE);
    }

    Attack read(Field field) {
        Field lasting = field.get("overTime");
        return new Attack(
                field.get("damage").count(damage),
                field.get("type").choice(AttackType.values(), type),
                field.get("push").number(push, 0, 2),
                field.get("lift").number(lift, 0, 2),
                field.get("hitPause").integer(hitPause, 0, LONGEST_PAUSE),
                field.get("fallDamage").count(fallDamage),
                field.get("stun").count(stun),
                lasting.isPresent() ? OverTime.read(lasting) : overTime,
                sound.read(field));
    }

    public boolean knocksDown() {
        return lift > 0;
    }
}
