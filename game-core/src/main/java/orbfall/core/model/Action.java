package orbfall.core.model;

import java.util.List;
import java.util.function.Function;
import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.VectorProperty;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One step of a script. In a file, each is an object that is told apart by its verb: the first property of its record.
 * A {@code target} is an entity's id, or one of the names here.
 */
public sealed interface Action
        permits Action.Spawn,
                Action.Hurt,
                Action.Kill,
                Action.Revive,
                Action.Change,
                Action.Steer,
                Action.Give,
                Action.SetFlag,
                Action.AddHazard,
                Action.Halt,
                Action.Say,
                Action.Talk,
                Action.Ask,
                Action.Signal,
                Action.Sound,
                Action.If,
                Action.Call,
                ActorAction,
                ArenaAction,
                FlowAction,
                RunAction,
                StageAction {
    /** The entity whose script it is. */
    String SELF = "@self";

    /** The entity that spawned it. */
    String PARENT = "@parent";

    /** What its last attack was meant for. */
    String TARGET = "@target";

    /** In {@code onHit}: what dealt the blow. */
    String ATTACKER = "@attacker";

    /** The player who is nearest to the entity. */
    String PLAYER = "@player";

    /** The targets that are no ids. */
    List<String> RELATIVE_TARGETS = List.of(SELF, PARENT, TARGET, ATTACKER, PLAYER);

    /** {@code id} is empty, and {@code facing} null, unless the file gives them. */
    @Includes(SpawnOptions.class)
    record Spawn(String model, String id, @Nullable Facing facing, SpawnOptions launch) implements Action {
        @Description("Spawns an entity of this model.")
        @SchemaType(SchemaType.Form.MODEL_NAME)
        static final TextProperty VERB = Property.required(Property.text("spawn", ""));

        @Description(value = "What scripts call it, unless another entity has that id.", byDefault = "`#` and a number")
        @SchemaType(SchemaType.Form.ID)
        static final TextProperty ID = Property.tracked("id", NameUse.NAMES_ENTITY);

        @Description(value = "The way that it faces.", byDefault = "as its spawner does")
        static final ChoiceProperty<Facing> FACING = Property.choice("facing", Facing.values(), Facing.EAST);

        static Spawn read(Field action, KnownNames names) {
            String model = names.model(VERB.in(action));
            SpawnOptions launch = SpawnOptions.read(action);
            ModelWarnings.check(launch, names.defined().get(model), action);
            String id = ID.read(action);
            if (KnownNames.isReserved(id)) {
                ID.in(action).error(KnownNames.RESERVED_ID);
            }
            if (!id.isEmpty()) {
                names.spawned().add(id);
            }
            return new Spawn(model, id, FACING.readIfGiven(action), launch);
        }
    }

    /** The blow comes from the entity {@code fromEntity}, or else from {@code fromPoint}, or else from the front. */
    record Hurt(
            String target,
            Attack attack,
            String fromEntity,
            @Nullable Vector3dc fromPoint) implements Action {
        @Description("Takes so much health, through defenses, with no knockback.")
        static final IntegerProperty VERB = Property.required(Property.count("damage", 0));

        @Description("Who takes the damage.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty VICTIM = Property.text("target", SELF);

        @Description("What the damage is made of.")
        static final ChoiceProperty<AttackType> TYPE = Property.choice("type", AttackType.values(), AttackType.NORMAL);

        @Description(value = "The entity or the point that it comes from.", byDefault = "the front")
        @SchemaType(SchemaType.Form.TARGET_OR_POINT)
        static final Property<String> FROM = Property.of("from");

        @Description("Burning or poison that follows.")
        static final Property<Attack.OverTime> OVER_TIME = Property.of("overTime");

        /** Reads what a script's {@code damage} and a host's have in common. */
        public static Hurt read(String target, int amount, Field options, Function<Field, String> readEntity) {
            Field from = FROM.in(options);
            Field lasting = OVER_TIME.in(options);
            Attack attack = new Attack(
                    amount,
                    TYPE.read(options),
                    0,
                    0,
                    0,
                    0,
                    0,
                    lasting.isPresent() ? Attack.OverTime.read(lasting) : null,
                    HitSound.NONE);
            if (from.is(Json.Type.LIST)) {
                return new Hurt(target, attack, "", ShapeReader.point(from));
            }
            return new Hurt(target, attack, from.isPresent() ? readEntity.apply(from) : "", null);
        }
    }

    record Kill(String target, KillTrigger trigger) implements Action {
        @Description("Kills this entity, with no death sequence.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty VERB = Property.required(Property.text("kill", ""));

        @Description("The trigger that the kill reports: `script_killentity_user_0` to `_9`.")
        static final ChoiceProperty<KillTrigger> TRIGGER =
                Property.choice("trigger", KillTrigger.scripted(), KillTrigger.SCRIPT_KILLENTITY_UNDEFINED);

        public static Kill read(String target, Field action) {
            return new Kill(target, TRIGGER.read(action));
        }
    }

    /** A health of 0 stands for the model's. */
    record Revive(String target, int health) implements Action {
        @Description("Raises this dead entity.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty VERB = Property.required(Property.text("revive", ""));

        @Description(value = "The health that it comes back with.", byDefault = "its model's")
        static final IntegerProperty HEALTH = Property.positive("health", 0);

        public static Revive read(String target, Field action) {
            return new Revive(target, HEALTH.read(action));
        }
    }

    /** The {@code set} action. A null leaves that part of the entity as it is. */
    record Change(
            String target,
            @Nullable Integer health,
            @Nullable Boolean ai,
            @Nullable Integer deathState,
            @Nullable DeathConfig deathConfig,
            @Nullable Vector3dc velocity)
            implements Action {
        @Description("Changes this entity.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty VERB = Property.required(Property.text("set", ""));

        @Description(value = "Its new health; 0 starts the death sequence.", byDefault = "as it is")
        static final IntegerProperty HEALTH = Property.count("health", 0);

        @Description(value = "Whether it acts of its own accord.", byDefault = "as it is")
        static final FlagProperty AI = Property.flag("ai", true);

        @Description(
                value = "A state such as `corpse` lays it down with no death sequence, and `[]` revives it.",
                byDefault = "as it is")
        @SchemaType(SchemaType.Form.DEATH_STATES)
        static final Property<Integer> DEATH_STATE = Property.of("deathState");

        @Description(value = "How it is to die.", byDefault = "as it is")
        static final Property<DeathConfig> DEATH_CONFIG = Property.of("deathConfig");

        @Description(value = "Its new velocity, which is not turned.", byDefault = "as it is")
        static final VectorProperty VELOCITY = Property.velocity("velocity", SpawnOptions.FASTEST);

        static Change read(String target, Field action) {
            Field state = DEATH_STATE.in(action);
            Field config = DEATH_CONFIG.in(action);
            return new Change(
                    target,
                    HEALTH.readIfGiven(action),
                    AI.readIfGiven(action),
                    state.isPresent() ? DeathState.readBits(state) : null,
                    config.isPresent() ? DeathConfig.read(config, DeathConfig.DEFAULT) : null,
                    VELOCITY.isIn(action) ? VELOCITY.read(action) : null);
        }
    }

    /** Sets the velocity for the next tick. Only a host does this. */
    record Steer(String target, Vector3dc velocity) implements Action {}

    record Give(Loadout loadout) implements Action {
        @Description("Gives tools, followers and gifts at once, as a level's `player` does.")
        static final Property<Loadout> VERB = Property.required(Property.of("give"));
    }

    record SetFlag(String flag, boolean on) implements Action {
        @Description("Sets this flag, for the rest of the run.")
        static final TextProperty VERB = Property.required(Property.text("setFlag", ""));

        @Description("With false, the flag is cleared instead.")
        static final FlagProperty ON = Property.flag("on", true);

        static SetFlag read(Field action) {
            boolean on = ON.read(action);
            return new SetFlag((on ? NameUse.SETS_FLAG : NameUse.READS_FLAG).read(VERB.in(action), ""), on);
        }
    }

    record AddHazard(HazardSpec hazard) implements Action {
        @Description(value = "Adds a hazard to the room.", see = "hazards.md")
        static final Property<HazardSpec> VERB = Property.required(Property.of("addHazard"));

        static AddHazard read(Field action, KnownNames names) {
            Field hazard = VERB.in(action);
            String id = HazardSpec.ID.read(hazard);
            if (!id.isEmpty()) {
                names.spawned().add(id);
            }
            return new AddHazard(HazardSpec.read(hazard, id, names));
        }
    }

    /** Begins a hold, or with null ends one. */
    record Halt(@Nullable Hold hold, int ticks) implements Action {
        @Description(
                value = "Begins a hold of this kind; false ends one. It does not replace a host's.",
                see = "hazards.md#holds")
        @SchemaType(SchemaType.Form.HOLD_OR_FALSE)
        static final ChoiceProperty<Hold> VERB =
                Property.required(Property.choice("hold", Hold.values(), Hold.MINIPAUSE));

        @Description("How long the hold lasts. No script runs under it that could end it.")
        static final IntegerProperty TICKS = Property.integer("ticks", 60, 1, 3600);

        static Halt read(Field action) {
            return new Halt(VERB.in(action).isFalse() ? null : VERB.read(action), TICKS.read(action));
        }
    }

    record Say(String text, String speaker) implements Action {
        @Description("Shows a floating text; the player's is a caption.")
        static final TextProperty VERB = Property.required(Property.tracked("say", NameUse.SHOWS_PROMPTS));

        @Description("Who says it.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty SPEAKER = Property.text("speaker", SELF);

        static Say read(Field action, KnownNames names) {
            return new Say(VERB.read(action), names.target(SPEAKER.in(action)));
        }
    }

    /** Lines for the dialogue box. */
    record Talk(List<String> lines, String speaker) implements Action {
        @Description("Opens a dialogue box for each line, once the player is on the ground. It is a `dialogue`"
                + " hold until they press Use, Jump or Strike.")
        @SchemaType(SchemaType.Form.TEXTS)
        static final Property<List<String>> VERB = Property.required(Property.of("talk"));

        @Description("The speaker's name.")
        static final TextProperty AS = Property.shown("as");

        static Talk read(Field action) {
            return new Talk(NameUse.SHOWS_PROMPTS.readAll(VERB.in(action), List.of()), AS.read(action));
        }
    }

    /** A line for the dialogue box, with answers. */
    record Ask(String text, String speaker, List<Choice> choices) implements Action {
        @Description(
                "Opens a dialogue box with answers. The player picks one with the stick, and gives it as they turn a page.")
        static final TextProperty VERB = Property.required(Property.tracked("ask", NameUse.SHOWS_PROMPTS));

        @Description("The answers, 8 at most.")
        static final ListProperty<Choice> CHOICES = Property.required(Property.limitedList("choices", 8));

        @Description("The speaker's name.")
        static final TextProperty AS = Property.shown("as");

        static Ask read(Field action, ActionReader actions) {
            return new Ask(
                    VERB.read(action), AS.read(action), CHOICES.read(action, each -> Choice.read(each, actions)));
        }
    }

    record Signal(String name) implements Action {
        @Description(value = "Emits a `signal` event of this name.", see = "embedding.md#events")
        static final TextProperty VERB = Property.required(Property.text("signal", ""));
    }

    record Sound(String name, String pack, int channel) implements Action {
        @Description(value = "Plays this sound, and emits a `sound` event.", see = "sound.md")
        @SchemaType(SchemaType.Form.SOUND_NAME)
        public static final TextProperty VERB = Property.required(Property.text("sound", ""));

        @Description("The pack that holds the sound.")
        static final TextProperty PACK = Property.text("pack", "");

        @Description("The channel that it plays on.")
        static final IntegerProperty CHANNEL = Property.count("channel", 0);

        static Sound read(Field action) {
            return new Sound(VERB.read(action), PACK.read(action), CHANNEL.read(action));
        }
    }

    record If(Condition condition, List<Action> then, List<Action> otherwise) implements Action {
        @Description("Tests a condition.")
        static final Property<Condition> VERB = Property.required(Property.of("if"));

        @Description("Runs if the condition holds.")
        static final ListProperty<Action> THEN = Property.list("then");

        @Description("Runs if it does not.")
        static final ListProperty<Action> ELSE = Property.list("else");

        static If read(Field action, ActionReader actions) {
            return new If(
                    Condition.read(VERB.in(action), actions.names),
                    THEN.read(action, actions),
                    ELSE.read(action, actions));
        }
    }

    /** With no {@code builtIn}, the function is a Lua script, or else the host's. */
    record Call(String function, @Nullable BuiltInFunction builtIn, Json args) implements Action {
        @Description(
                value = "Runs a built-in function, a Lua script, or a function of the host.",
                see = "scripts.md#functions")
        @SchemaType(SchemaType.Form.FUNCTION_NAME)
        public static final TextProperty VERB = Property.required(Property.text("call", ""));

        @Description("Given to the function.")
        @SchemaType(SchemaType.Form.ARGUMENTS)
        public static final Property<Json> ARGS = Property.of("args");

        static Call read(Field action) {
            String name = VERB.read(action);
            return new Call(name, BuiltInFunction.named(name), ARGS.in(action).json());
        }
    }
}
