package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** The actions that direct one entity, as a scene or a boss's pattern does. */
public sealed interface ActorAction extends Action {
    /** Whom it directs. */
    String target();

    record Play(String target, String animation) implements ActorAction {
        @Description(
                "Plays this animation, with its blows and events. A fighter plays it once, and does nothing else meanwhile.")
        static final TextProperty VERB = Property.required(Property.tracked("play", NameUse.PLAYS_ANIMATION));

        @Description("Who plays it.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty ACTOR = Property.text("target", SELF);
    }

    record Move(String target, Location to, int ticks, double arc, boolean eases) implements ActorAction {
        @Description("Moves this entity, even a fixed one. Walls stop one that is not fixed.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty VERB = Property.required(Property.text("move", ""));

        @Description("A point, or an entity's place as it is now.")
        @SchemaType(SchemaType.Form.TARGET_OR_POINT)
        static final Property<Location> TO = Property.required(Property.of("to"));

        @Description("How long it takes; 0 puts it there at once.")
        static final IntegerProperty TICKS = Property.integer("ticks", 0, 0, 3600);

        @Description("How high it leaps on the way.")
        static final NumberProperty ARC = Property.number("arc", 0, -50, 50);

        @Description("It starts and stops gently.")
        static final FlagProperty EASE = Property.flag("ease", true);

        static Move read(String target, Field action, KnownNames names) {
            return new Move(
                    target,
                    Location.read(TO.in(action), names),
                    TICKS.read(action),
                    ARC.read(action),
                    EASE.read(action));
        }
    }

    record Face(String target, Location toward) implements ActorAction {
        @Description("Turns toward this entity or point.")
        @SchemaType(SchemaType.Form.TARGET_OR_POINT)
        static final Property<Location> VERB = Property.required(Property.of("face"));

        @Description("Who turns.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty ACTOR = Property.text("target", SELF);
    }

    record Become(String target, String model) implements ActorAction {
        @Description(
                value = "Takes the form of this model, with its place and health as they are.",
                see = "models.md#phases")
        @SchemaType(SchemaType.Form.MODEL_NAME)
        static final TextProperty VERB = Property.required(Property.text("become", ""));

        @Description("Who changes.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty ACTOR = Property.text("target", SELF);
    }
}
