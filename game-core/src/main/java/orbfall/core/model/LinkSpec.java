package orbfall.core.model;

import orbfall.core.json.Field;

/**
 * How a model is tied to other entities.
 *
 * @param summonKill whom it takes along when it is killed: 0 nobody, 1 its summons, 2 all that it spawned
 * @param bind how closely it keeps to the entity that spawned it
 * @param bindKill whether it dies when it cannot match that entity
 * @param mount the model that it rides, or empty
 * @param weapon the model that it holds from the start, or empty
 */
public record LinkSpec(int summonKill, Bind bind, boolean bindKill, String mount, String weapon) {
    /** Each includes those before it. */
    public enum Bind {
        NONE,
        POSITION,
        ANIMATION,
        FRAME
    }

    public static final int TAKES_SUMMONS = 1;
    public static final int TAKES_ALL = 2;

    static final LinkSpec DEFAULT = new LinkSpec(0, Bind.NONE, false, "", "");

    LinkSpec read(Field model, KnownNames names) {
        return new LinkSpec(
                model.get("summonKill").integer(summonKill, 0, TAKES_ALL),
                model.get("bind").choice(Bind.values(), bind),
                model.get("bindKill").flag(bindKill),
                model.get("mount").name("model", names.models(), mount),
                model.get("weapon").name("model", names.models(), weapon));
    }
}
