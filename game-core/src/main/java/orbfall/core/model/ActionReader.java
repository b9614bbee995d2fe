package orbfall.core.model;

import java.util.Iterator;
import java.util.function.Function;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import org.jspecify.annotations.Nullable;

/** Reads an action: an object with a field named for its verb, such as {@code {"signal": "done"}}. */
public final class ActionReader implements Function<Field, Action> {
    final KnownNames names;
    private final boolean hasEntity;

    private ActionReader(KnownNames names, boolean hasEntity) {
        this.names = names;
        this.hasEntity = hasEntity;
    }

    /** For a script that an entity runs. */
    public static ActionReader ofModel(KnownNames names) {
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
            String verb = given.hasNext() ? given.next() : "";
            field.error(
                    field.asked().contains(verb)
                            ? Words.quote(verb) + " cannot be null"
                            : Words.unknown("action", verb, field.asked()));
        }
        return new Action.Signal("");
    }

    /** Null if it has no verb. {@code damage} is tried after {@code spawn}, because a spawn may have a field of that name. */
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
        } else if (Action.Ask.VERB.isIn(field)) {
            return Action.Ask.read(field, this);
        } else if (Action.Call.VERB.isIn(field)) {
            return call(field);
        } else if (Action.Hurt.VERB.isIn(field)) {
            return Action.Hurt.read(
                    subject(Action.Hurt.VICTIM.in(field)), Action.Hurt.VERB.read(field), field, names::target);
        }
        return readFlow(field);
    }

    // Each of these hands what is not its own on to the next.

    private @Nullable Action readFlow(Field field) {
        if (FlowAction.Wait.VERB.isIn(field)) {
            return new FlowAction.Wait(FlowAction.Wait.VERB.read(field));
        } else if (FlowAction.Repeat.VERB.isIn(field)) {
            return FlowAction.Repeat.read(field, this);
        } else if (FlowAction.Each.VERB.isIn(field)) {
            return FlowAction.Each.read(field, names);
        } else if (FlowAction.Scene.VERB.isIn(field)) {
            return new FlowAction.Scene(FlowAction.Scene.VERB.read(field, this));
        }
        return readStaging(field);
    }

    private @Nullable Action readStaging(Field field) {
        if (StageAction.Shot.VERB.isIn(field)) {
            return StageAction.Shot.read(field, names);
        } else if (StageAction.Shake.VERB.isIn(field)) {
            return new StageAction.Shake(StageAction.Shake.VERB.read(field));
        } else if (StageAction.Fade.VERB.isIn(field)) {
            return StageAction.Fade.read(field);
        } else if (StageAction.Banner.VERB.isIn(field)) {
            return new StageAction.Banner(StageAction.Banner.VERB.read(field), StageAction.Banner.AS.read(field));
        } else if (StageAction.SetTheme.VERB.isIn(field)) {
            return new StageAction.SetTheme(names.assets().theme(StageAction.SetTheme.VERB.in(field), ""));
        }
        return readActing(field);
    }

    private @Nullable Action readActing(Field field) {
        if (ActorAction.Play.VERB.isIn(field)) {
            return new ActorAction.Play(subject(ActorAction.Play.ACTOR.in(field)), ActorAction.Play.VERB.read(field));
        } else if (ActorAction.Move.VERB.isIn(field)) {
            return ActorAction.Move.read(subject(ActorAction.Move.VERB.in(field)), field, names);
        } else if (ActorAction.Face.VERB.isIn(field)) {
            return new ActorAction.Face(
                    subject(ActorAction.Face.ACTOR.in(field)), Location.read(ActorAction.Face.VERB.in(field), names));
        } else if (ActorAction.Become.VERB.isIn(field)) {
            return new ActorAction.Become(
                    subject(ActorAction.Become.ACTOR.in(field)), names.model(ActorAction.Become.VERB.in(field)));
        }
        return readRunOrArena(field);
    }

    private static @Nullable Action readRunOrArena(Field field) {
        if (RunAction.SetVar.VERB.isIn(field)) {
            return new RunAction.SetVar(
                    RunAction.SetVar.VERB.read(field), Variable.read(RunAction.SetVar.VALUE.in(field)));
        } else if (RunAction.AddVar.VERB.isIn(field)) {
            return new RunAction.AddVar(RunAction.AddVar.VERB.read(field), RunAction.AddVar.BY.read(field));
        } else if (RunAction.Pay.VERB.isIn(field)) {
            return new RunAction.Pay(RunAction.Pay.VERB.read(field));
        } else if (ArenaAction.Reshape.VERB.isIn(field)) {
            return ArenaAction.Reshape.read(field);
        } else if (ArenaAction.RemoveHazard.VERB.isIn(field)) {
            return new ArenaAction.RemoveHazard(ArenaAction.RemoveHazard.VERB.read(field));
        }
        return null;
    }

    /** Reads whom an action changes. */
    private String subject(Field field) {
        String target = names.target(field);
        if (target.startsWith("@") && !target.equals(Action.PLAYER)) {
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
