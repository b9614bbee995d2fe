package orbfall.core.model;

import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import org.jspecify.annotations.Nullable;

/** What a blow does to whatever it hits. */
@Includes(HitSound.class)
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
        @Description("The health that it takes each time.")
        static final IntegerProperty DAMAGE = Property.count("damage", 1);

        @Description("Ticks from one time to the next.")
        static final IntegerProperty EVERY = Property.positive("every", 45);

        @Description("How many times it hurts.")
        static final IntegerProperty TIMES = Property.count("times", 3);

        static OverTime read(Field field) {
            OverTime overTime = new OverTime(DAMAGE.read(field), EVERY.read(field), TIMES.read(field));
            field.warnUnknown();
            return overTime;
        }
    }

    static final int LONGEST_PAUSE = 600;

    @Description("The health that the blow takes, before defenses.")
    static final IntegerProperty DAMAGE = Property.count("damage", 1);

    @Description("What the blow is made of, which picks the victim's defense and death animation.")
    static final ChoiceProperty<AttackType> TYPE = Property.choice("type", AttackType.values(), AttackType.NORMAL);

    @Description("The victim's speed away from the blow.")
    static final NumberProperty PUSH = Property.number("push", 0.08, 0, 2);

    @Description("The victim's upward speed. Any lift makes the blow a knockdown.")
    static final NumberProperty LIFT = Property.number("lift", 0, 0, 2);

    @Description("Ticks for which attacker and victim freeze.")
    static final IntegerProperty HIT_PAUSE = Property.integer("hitPause", 4, 0, LONGEST_PAUSE);

    @Description("What a victim that the blow knocks down loses on landing.")
    static final IntegerProperty FALL_DAMAGE = Property.count("fallDamage", 0);

    @Description("Ticks for which an enemy that the blow staggers does nothing.")
    static final IntegerProperty STUN = Property.count("stun", 0);

    @Description("Burning or poison that follows the blow, one at a time.")
    static final Property<OverTime> OVER_TIME = Property.of("overTime");

    static final Attack DEFAULT = new Attack(
            DAMAGE.fallback,
            TYPE.fallback,
            PUSH.fallback,
            LIFT.fallback,
            HIT_PAUSE.fallback,
            FALL_DAMAGE.fallback,
            STUN.fallback,
            null,
            HitSound.NONE);

    /** Damage with no blow behind it, as from a hazard. */
    public static Attack harm(int damage, AttackType type) {
        return new Attack(damage, type, 0, 0, 0, 0, 0, null, HitSound.NONE);
    }

    /** Nothing at once, and then damage over time. */
    public static Attack lasting(AttackType type, OverTime overTime) {
        return new Attack(0, type, 0, 0, 0, 0, 0, overTime, HitSound.NONE);
    }

    Attack read(Field field) {
        return new Attack(
                DAMAGE.read(field, damage),
                TYPE.read(field, type),
                PUSH.read(field, push),
                LIFT.read(field, lift),
                HIT_PAUSE.read(field, hitPause),
                FALL_DAMAGE.read(field, fallDamage),
                STUN.read(field, stun),
                OVER_TIME.isIn(field) ? OverTime.read(OVER_TIME.in(field)) : overTime,
                sound.read(field));
    }

    public boolean knocksDown() {
        return lift > 0;
    }
}
