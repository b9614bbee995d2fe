package orbfall.core.model;

import orbfall.core.json.Field;

/**
 * A space that hurts during part of an animation. It turns with its owner, and is measured from the feet.
 *
 * @param from the first frame on which it hurts
 * @param to the last
 * @param reach how far it extends ahead; if it is round, every way
 * @param behind how far it extends behind
 * @param friendlyFire whether a fighter's blow hurts its own side too
 */
public record HitBox(
        int from,
        int to,
        double reach,
        double behind,
        double width,
        double height,
        boolean round,
        boolean friendlyFire,
        Attack attack) {
    static HitBox read(Field field) {
        int from = field.require("from").count(0);
        HitBox box = new HitBox(
                from,
                field.get("to").integer(from, from, (int) Field.FARTHEST),
                field.get("reach").number(1, 0, 16),
                field.get("behind").number(0, 0, 16),
                field.get("width").number(1, 0, 32),
                field.get("height").number(1, 0, 16),
                field.get("round").flag(false),
                field.get("friendlyFire").flag(false),
                Attack.DEFAULT.read(field));
        field.warnUnknown();
        return box;
    }

    public boolean isLiveAt(int frame) {
        return frame >= from && frame <= to;
    }
}
