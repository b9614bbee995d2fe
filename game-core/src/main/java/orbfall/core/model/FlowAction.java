package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** The actions that decide when, how often and for whom other actions run. */
public sealed interface FlowAction extends Action {
    record Wait(int ticks) implements FlowAction {
        @Description(
                "Has the rest of the script go on so many ticks later. They are not counted while a line waits to be read.")
        static final IntegerProperty VERB = Property.required(Property.integer("wait", 1, 1, 3600));
    }

    /** {@code first} is the round to begin with: above 0 when it goes on after a wait. */
    record Repeat(int rounds, double spread, double turn, List<Action> script, int first) implements FlowAction {
        @Description("Runs a script so many times.")
        static final IntegerProperty VERB = Property.required(Property.integer("repeat", 1, 1, 10_000));

        @Description("What runs in each round.")
        static final ListProperty<Action> DO = Property.required(Property.list("do"));

        @Description("Degrees over which the rounds' spawns are turned: less than 360 for a fan, and 360 for a ring.")
        static final NumberProperty SPREAD = Property.number("spread", 0, -3600, 3600);

        @Description("Degrees by which all of them are turned, clockwise from above.")
        static final NumberProperty TURN = Property.number("turn", 0, -360, 360);

        static Repeat read(Field action, ActionReader actions) {
            return new Repeat(VERB.read(action), SPREAD.read(action), TURN.read(action), DO.read(action, actions), 0);
        }

        /** In degrees. A fan is centred on the way ahead. A ring begins there, and its last round stops short of it. */
        public double angleOf(int round) {
            if (Math.abs(spread) >= 360) {
                return turn + spread * round / rounds;
            }
            return rounds == 1 ? turn : turn + spread * round / (rounds - 1) - spread / 2;
        }
    }

    record Each(String model, List<Action> script) implements FlowAction {
        @Description("Runs a script for every entity of this model, each as `@self`.")
        @SchemaType(SchemaType.Form.MODEL_NAME)
        static final TextProperty VERB = Property.required(Property.text("each", ""));

        @Description("What runs for each.")
        static final ListProperty<Action> DO = Property.required(Property.list("do"));

        static Each read(Field action, KnownNames names) {
            return new Each(names.model(VERB.in(action)), DO.read(action, ActionReader.ofModel(names)));
        }
    }

    record Scene(List<Action> script) implements FlowAction {
        @Description(value = "Runs a script as a scene, which the player only watches.", see = "scripts.md#scenes")
        static final ListProperty<Action> VERB = Property.required(Property.list("scene"));
    }

    // No file holds the next three. They are what a waiting script is made of, and copy none of its lists.

    /** A list of actions from an index on. */
    record Remainder(List<Action> script, int from) implements FlowAction {}

    /** What is left of one round of a repeat, which keeps that round's angle. */
    record RestOfRound(double turn, List<Action> parts) implements FlowAction {}

    /** Stands between what is left of a scene and what follows it. */
    record SceneEnd() implements FlowAction {}
}
