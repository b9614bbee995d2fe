package orbfall.core.model;

import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Help;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** The actions that direct one entity, as a scene or a boss's pattern does. */
public sealed interface ActorAction extends Action {
    /** Whom it directs. */
    String target();

    record Play(String target, String animation) implements ActorAction {
        @Help(
                "Plays this animation, with its blows and events. A fighter plays it once, and does nothing else meanwhile.")
        static final TextProperty VERB = Property.required(Property.tracked("play", NameUse.PLAYS_ANIMATION));

        @Help("Who plays it.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty ACTOR = Property.text("target", SELF);
    }

    record Move(String target, Location to, int ticks, double arc, boolean eases) implements ActorAction {
        @Help("Moves this entity, even a fixed one. Walls stop one that is not fixed.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty VERB = Property.required(Property.text("move", ""));

        @Help("A point, or an entity's place as it is now.")
        @SchemaType(SchemaType.Form.TARGET_OR_POINT)
        static final Property<Location> TO = Property.required(Property.of("to"));

        @Help("How long it takes; 0 puts it there at once.")
        static final IntegerProperty TICKS = Property.integer("ticks", 0, 0, 3600);

        @Help("How high it leaps on the way.")
        static final NumberProperty ARC = Property.number("arc", 0, -50, 50);

        @Help("It starts and stops gently.")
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
        @Help("Turns toward this entity or point.")
        @SchemaType(SchemaType.Form.TARGET_OR_POINT)
        static final Property<Location> VERB = Property.required(Property.of("face"));

        @Help("Who turns.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty ACTOR = Property.text("target", SELF);
    }

    record Become(String target, String model) implements ActorAction {
        @Help(value = "Takes the form of this model, with its place and health as they are.", see = "models.md#phases")
        @SchemaType(SchemaType.Form.MODEL_NAME)
        static final TextProperty VERB = Property.required(Property.text("become", ""));

        @Help("Who changes.")
        @SchemaType(SchemaType.Form.TARGET)
        static final TextProperty ACTOR = Property.text("target", SELF);
    }
}
