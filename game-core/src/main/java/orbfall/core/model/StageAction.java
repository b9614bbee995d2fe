package orbfall.core.model;

import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import org.jspecify.annotations.Nullable;

/** The actions that direct what the player sees. They change no rule. */
public sealed interface StageAction extends Action {
    /** With no {@code subject}, the camera goes back to the player. Angles are in degrees. */
    record Shot(@Nullable Location subject, double distance, double pitch, double heading, double follow, int ticks)
            implements StageAction {
        @Description(
                value = "Points the camera at an entity or a point; false gives it back.",
                see = "scripts.md#scenes")
        @SchemaType(SchemaType.Form.TARGET_OR_POINT_OR_FALSE)
        static final Property<Location> VERB = Property.required(Property.of("camera"));

        @Description("How far away it stands, in tiles. The picture is about half as high as this.")
        static final NumberProperty DISTANCE = Property.number("distance", 30, 4, 120);

        @Description("Degrees by which it looks down.")
        static final NumberProperty PITCH = Property.number("pitch", 40, -30, 85);

        @Description("Degrees by which it stands east of south.")
        static final NumberProperty HEADING = Property.number("heading", 8, -180, 180);

        @Description("The share of the way by which it leans toward the player.")
        static final NumberProperty FOLLOW = Property.number("follow", 0, 0, 1);

        @Description("How long the move takes; 0 is a cut.")
        static final IntegerProperty TICKS = Property.integer("ticks", 45, 0, 3600);

        static Shot read(Field action, KnownNames names) {
            Field subject = VERB.in(action);
            return new Shot(
                    subject.isFalse() ? null : Location.read(subject, names),
                    DISTANCE.read(action),
                    PITCH.read(action),
                    HEADING.read(action),
                    FOLLOW.read(action),
                    TICKS.read(action));
        }
    }

    record Shake(double strength) implements StageAction {
        @Description("Shakes the camera, this hard.")
        static final NumberProperty VERB = Property.required(Property.number("shake", 1, 0, 1));
    }

    /** With no {@code colour}, the picture comes back. */
    record Fade(@Nullable Colour colour, int ticks) implements StageAction {
        /** What the picture can fade to. */
        public enum Colour {
            BLACK,
            WHITE
        }

        @Description("In a scene, fades the picture out; false, or the scene's end, brings it back.")
        @SchemaType(SchemaType.Form.FADE_OR_FALSE)
        static final ChoiceProperty<Colour> VERB =
                Property.required(Property.choice("fade", Colour.values(), Colour.BLACK));

        @Description("How long that takes. The least keeps it from being a flash.")
        static final IntegerProperty TICKS = Property.integer("ticks", 30, 12, 3600);

        static Fade read(Field action) {
            return new Fade(VERB.in(action).isFalse() ? null : VERB.read(action), TICKS.read(action));
        }
    }

    record Banner(String text, String subtitle) implements StageAction {
        @Description("Shows a title across the picture for a moment, such as a boss's name.")
        static final TextProperty VERB = Property.required(Property.shown("banner"));

        @Description("A smaller line that goes with it.")
        static final TextProperty AS = Property.shown("as");
    }

    record SetTheme(String theme) implements StageAction {
        @Description("Changes the room's colours, sky and music at once. Cover it with a fade.")
        @SchemaType(SchemaType.Form.THEME_NAME)
        static final TextProperty VERB = Property.required(Property.text("theme", ""));
    }
}
