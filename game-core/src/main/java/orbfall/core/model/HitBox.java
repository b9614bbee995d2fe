package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;

/** A space that hurts during part of an animation. It turns with its owner, and is measured from the feet. */
@Includes(Attack.class)
public record HitBox(
        int from,
        int to,
        double reach,
        double behind,
        double width,
        double height,
        boolean round,
        boolean friendlyFire,
        boolean enemiesOnly,
        Attack attack) {
    @Description("The first frame on which it hurts.")
    static final IntegerProperty FROM = Property.required(Property.integer("from", 0, 0, Animation.LAST_FRAME));

    @Description(value = "The last frame on which it hurts.", byDefault = "`from`")
    static final IntegerProperty TO = Property.count("to", 0);

    @Description("How far it extends ahead; if it is round, its radius.")
    static final NumberProperty REACH = Property.number("reach", 1, 0, 16);

    @Description("How far it extends behind.")
    static final NumberProperty BEHIND = Property.number("behind", 0, 0, 16);

    @Description("How wide it is.")
    static final NumberProperty WIDTH = Property.number("width", 1, 0, 32);

    @Description("How high it reaches, from the feet.")
    static final NumberProperty HEIGHT = Property.number("height", 1, 0, 16);

    @Description("It extends every way, by its reach.")
    static final FlagProperty ROUND = Property.flag("round", false);

    @Description("A fighter's blow hurts its own side too.")
    static final FlagProperty FRIENDLY_FIRE = Property.flag("friendlyFire", false);

    @Description("It passes by all but enemies, whoever deals it.")
    static final FlagProperty ENEMIES_ONLY = Property.flag("enemiesOnly", false);

    static HitBox read(Field field) {
        int from = FROM.read(field);
        HitBox box = new HitBox(
                from,
                TO.readWithin(field, from, from, TO.most),
                REACH.read(field),
                BEHIND.read(field),
                WIDTH.read(field),
                HEIGHT.read(field),
                ROUND.read(field),
                FRIENDLY_FIRE.read(field),
                ENEMIES_ONLY.read(field),
                Attack.DEFAULT.read(field));
        field.warnUnknown();
        return box;
    }

    public boolean isLiveAt(int frame) {
        return frame >= from && frame <= to;
    }
}
