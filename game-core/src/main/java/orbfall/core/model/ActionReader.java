package orbfall.core.model;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;

/** Reads scripts. An action is an object with a field named for its verb, such as {@code {"signal": "done"}}. */
public final class ActionReader {
    /** {@code damage} is last because other actions have a field of that name inside them. */
    private static final List<String> VERBS = List.of(
            "spawn",
            "kill",
            "revive",
            "set",
            "give",
            "setFlag",
            "addHazard",
            "hold",
            "say",
            "talk",
            "sound",
            "signal",
            "if",
            "call",
            "damage");

    // Nothing runs under a hold that could end it, so a script's always has a length.
    private static final int HOLD_TICKS = 60;
    private static final int LONGEST_HOLD = 3600;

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

    public List<Action> script(Field field) {
        return field.list(this::action, List.of());
    }

    /** Reads what a script's {@code damage} and a host's have in common. */
    public static Action.Hurt hurt(String target, int amount, Field options, Function<Field, String> readEntity) {
        Field from = options.get("from");
        Field lasting = options.get("overTime");
        AttackType type = options.get("type").choice(AttackType.values(), AttackType.NORMAL);
        Attack attack = new Attack(
                amount, type, 0, 0, 0, 0, 0, lasting.isPresent() ? Attack.OverTime.read(lasting) : null, HitSound.NONE);
        if (from.is(Json.Type.LIST)) {
            return new Action.Hurt(target, attack, "", ShapeReader.point(from));
        }
        return new Action.Hurt(target, attack, from.isPresent() ? readEntity.apply(from) : "", null);
    }

    public static Action.Kill kill(String target, Field trigger) {
        return new Action.Kill(target, KillTrigger.readScripted(trigger));
    }

    public static Action.Revive revive(String target, Field health) {
        return new Action.Revive(target, health.integer(0, 1, (int) Field.FARTHEST));
    }

    private Action action(Field field) {
        for (String verb : VERBS) {
            Field main = field.get(verb);
            if (main.isPresent()) {
                Action action = field.track(action(verb, main, field));
                field.warnUnknown();
                return action;
            }
        }
        if (field.is(Json.Type.OBJECT)) {
            Iterator<String> given = field.members().keySet().iterator();
            field.error(Words.unknown("action", given.hasNext() ? given.next() : "", VERBS));
        }
        return new Action.Signal("");
    }

    private Action action(String verb, Field main, Field field) {
        return switch (verb) {
            case "spawn" -> spawn(names.model(main), field);
            case "damage" -> hurt(subject(field.get("target")), main.count(0), field, names::target);
            case "kill" -> kill(subject(main), field.get("trigger"));
            case "revive" -> revive(subject(main), field.get("health"));
            case "set" -> change(subject(main), field);
            case "give" -> new Action.Give(Loadout.read(main, names));
            case "setFlag" -> {
                boolean on = field.get("on").flag(true);
                yield new Action.SetFlag((on ? NameUse.SETS_FLAG : NameUse.READS_FLAG).read(main, ""), on);
            }
            case "addHazard" ->
                new Action.AddHazard(HazardSpec.read(main, main.get("id").text(""), names));
            case "hold" ->
                new Action.Halt(
                        main.is(Json.Type.FLAG) && !main.flag(false)
                                ? null
                                : main.choice(Hold.values(), Hold.MINIPAUSE),
                        field.get("ticks").integer(HOLD_TICKS, 1, LONGEST_HOLD));
            case "say" -> new Action.Say(NameUse.SHOWS_PROMPTS.read(main, ""), names.target(field.get("speaker")));
            case "talk" ->
                new Action.Talk(
                        NameUse.SHOWS_PROMPTS.readAll(main, List.of()),
                        field.get("as").text(""));
            case "sound" ->
                new Action.Sound(
                        main.text(""),
                        field.get("pack").text(""),
                        field.get("channel").count(0));
            case "signal" -> new Action.Signal(main.text(""));
            case "if" -> branch(main, field);
            default -> call(main, field.get("args"));
        };
    }

    /** Reads whom an action changes. */
    private String subject(Field field) {
        String target = names.target(field);
        if (target.startsWith("@")) {
            warnWithoutEntity(field, target);
        }
        return target;
    }

    private Action call(Field function, Field args) {
        String name = function.text("");
        BuiltInFunction builtIn = BuiltInFunction.named(name);
        if (builtIn != null && builtIn.needsEntity()) {
            warnWithoutEntity(function, name);
        }
        return new Action.Call(name, builtIn, args.json());
    }

    private void warnWithoutEntity(Field field, String what) {
        if (!hasEntity) {
            field.warn(Words.quote(what) + " does nothing here: a wave's or a trigger's script belongs to no entity");
        }
    }

    private Action spawn(String model, Field field) {
        SpawnOptions launch = SpawnOptions.read(field);
        ModelWarnings.check(launch, names.defined().get(model), field);
        return new Action.Spawn(model, launch);
    }

    private static Action change(String target, Field field) {
        Field health = field.get("health");
        Field ai = field.get("ai");
        Field state = field.get("deathState");
        Field config = field.get("deathConfig");
        return new Action.Change(
                target,
                health.isPresent() ? health.count(0) : null,
                ai.isPresent() ? ai.flag(true) : null,
                state.isPresent() ? DeathState.readBits(state) : null,
                config.isPresent() ? DeathConfig.read(config, DeathConfig.DEFAULT) : null);
    }

    private Action branch(Field condition, Field field) {
        Field trigger = condition.get("trigger");
        Field gift = condition.get("gift");
        Action.If branch = new Action.If(
                NameUse.READS_FLAG.read(condition.get("flag"), ""),
                trigger.isPresent() ? trigger.choice(KillTrigger.values(), KillTrigger.NONE) : null,
                DeathState.readBits(condition.get("deathState")),
                condition.get("orbs").count(0),
                gift.isPresent() ? gift.choice(Gift.values(), Gift.LONG_FROST) : null,
                script(field.get("then")),
                script(field.get("else")));
        condition.warnUnknown();
        return condition.hasUnread() ? branch.neverHolding() : branch;
    }
}
