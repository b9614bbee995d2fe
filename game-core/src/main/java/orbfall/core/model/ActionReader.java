package orbfall.core.model;

import java.util.Iterator;
import java.util.function.Function;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import org.jspecify.annotations.Nullable;

/** Reads an action: an object with a field named for its verb, such as {@code {"signal": "done"}}. */
public final class ActionReader implements Function<Field, Action> {
    private final KnownNames names;
    private final boolean hasEntity;

    private ActionReader(KnownNames names, boolean hasEntity) {
        this.names = names;
        this.hasEntity = hasEntity;
    }

    static ActionReader ofModel(KnownNames names) {
        return new ActionReader(names, true);
    }

    /** For the scripts of waves and triggers, which belong to no entity. */
    public static ActionReader ofRoom(KnownNames names) {
        return new ActionReader(names, false);
    }

    @Override
    public Action apply(Field field) {
        Action action = read(field);
        if (action != null) {
            field.warnUnknown();
            return field.track(action);
        }
        if (field.is(Json.Type.OBJECT)) {
            // By now, every verb has been asked for.
            Iterator<String> given = field.members().keySet().iterator();
            field.error(Words.unknown("action", given.hasNext() ? given.next() : "", field.asked()));
        }
        return new Action.Signal("");
    }

    /** Null if it has no verb. {@code damage} is tried last, because a spawn may have a field of that name. */
    private @Nullable Action read(Field field) {
        if (Action.Spawn.VERB.isIn(field)) {
            return Action.Spawn.read(field, names);
        } else if (Action.Kill.VERB.isIn(field)) {
            return Action.Kill.read(subject(Action.Kill.VERB.in(field)), field);
        } else if (Action.Revive.VERB.isIn(field)) {
            return Action.Revive.read(subject(Action.Revive.VERB.in(field)), field);
        } else if (Action.Change.VERB.isIn(field)) {
            return Action.Change.read(subject(Action.Change.VERB.in(field)), field);
        } else if (Action.Give.VERB.isIn(field)) {
            return new Action.Give(Loadout.read(Action.Give.VERB.in(field), names));
        } else if (Action.SetFlag.VERB.isIn(field)) {
            return Action.SetFlag.read(field);
        } else if (Action.AddHazard.VERB.isIn(field)) {
            return Action.AddHazard.read(field, names);
        } else if (Action.Halt.VERB.isIn(field)) {
            return Action.Halt.read(field);
        } else if (Action.Say.VERB.isIn(field)) {
            return Action.Say.read(field, names);
        } else if (Action.Talk.VERB.isIn(field)) {
            return Action.Talk.read(field);
        } else if (Action.Sound.VERB.isIn(field)) {
            return Action.Sound.read(field);
        } else if (Action.Signal.VERB.isIn(field)) {
            return new Action.Signal(Action.Signal.VERB.read(field));
        } else if (Action.If.VERB.isIn(field)) {
            return Action.If.read(field, this);
        } else if (Action.Call.VERB.isIn(field)) {
            return call(field);
        } else if (Action.Hurt.VERB.isIn(field)) {
            return Action.Hurt.read(
                    subject(Action.Hurt.VICTIM.in(field)), Action.Hurt.VERB.read(field), field, names::target);
        }
        return null;
    }

    /** Reads whom an action changes. */
    private String subject(Field field) {
        String target = names.target(field);
        if (target.startsWith("@")) {
            warnWithoutEntity(field, target);
        }
        return target;
    }

    private Action call(Field field) {
        Action.Call call = Action.Call.read(field);
        if (call.builtIn() != null && call.builtIn().needsEntity()) {
            warnWithoutEntity(Action.Call.VERB.in(field), call.function());
        }
        return call;
    }

    private void warnWithoutEntity(Field field, String what) {
        if (!hasEntity) {
            field.warn(Words.quote(what) + " does nothing here: a wave's or a trigger's script belongs to no entity");
        }
    }
}
