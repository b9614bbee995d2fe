package orbfall.core.model;

import orbfall.core.json.Field;

/**
 * What a blow does to whatever it hits.
 *
 * @param push the victim's speed away from the blow, in units per tick
 * @param lift the victim's upward speed; above 0 the blow is a knockdown
 * @param hitPause ticks for which attacker and victim freeze
 */
public record Attack(int damage, AttackType type, double push, double lift, int hitPause) {
    static final Attack DEFAULT = new Attack(1, AttackType.NORMAL, 0.08, 0, 4);

    /** Damage with no blow behind it, as from a hazard. */
    public static Attack harm(int damage, AttackType type) {
        return new Attack(damage, type, 0, 0, 0);
    }

    Attack read(Field field) {
        return new Attack(
                field.get("damage").count(damage),
                field.get("type").choice(AttackType.values(), type),
                field.get("push").number(push, 0, 2),
                field.get("lift").number(lift, 0, 2),
                field.get("hitPause").integer(hitPause, 0, 600));
    }

    public boolean knocksDown() {
        return lift > 0;
    }
}
