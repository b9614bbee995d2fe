package orbfall.core.model;

import java.util.List;
import java.util.Set;
import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;

/** How a model moves and picks its fights. */
public record AiSpec(
        Behaviour behaviour,
        double speed,
        double agility,
        double sight,
        double range,
        int rest,
        List<String> moves,
        boolean picksUpWeapons) {
    @Description(
            "What it does of its own accord. `follow` is for the party, `bolt` for a mount, `flee` for a" + " critter.")
    static final ChoiceProperty<Behaviour> BEHAVIOUR = Property.choice("behaviour", Behaviour.values(), Behaviour.NONE);

    @Description("Its pace, in units per tick.")
    static final NumberProperty SPEED = Property.number("speed", 0.04, 0, 2);

    @Description("About how many radians it turns in a tick; 1 turns at once.")
    static final NumberProperty AGILITY = Property.number("agility", 1, 0.01, 1);

    @Description("How near the player must come to be noticed.")
    static final NumberProperty SIGHT = Property.number("sight", 6, 0, 1000);

    @Description("The distance from which it attacks.")
    static final NumberProperty RANGE = Property.number("range", 1.3, 0, 100);

    @Description("The least ticks between attacks.")
    static final IntegerProperty REST = Property.count("rest", 45);

    @Description("The animations that it attacks with, in turn.")
    static final ListProperty<String> MOVES = Property.list("moves", List.of(Animation.ATTACK));

    @Description(value = "It goes for a weapon that lies near.", see = "items.md#weapons")
    static final FlagProperty PICKS_UP_WEAPONS = Property.flag("picksUpWeapons", false);

    static final AiSpec DEFAULT = new AiSpec(
            BEHAVIOUR.fallback,
            SPEED.fallback,
            AGILITY.fallback,
            SIGHT.fallback,
            RANGE.fallback,
            REST.fallback,
            MOVES.fallback,
            PICKS_UP_WEAPONS.fallback);

    AiSpec read(Field model, Set<String> animations) {
        return new AiSpec(
                BEHAVIOUR.read(model, behaviour),
                SPEED.read(model, speed),
                AGILITY.read(model, agility),
                SIGHT.read(model, sight),
                RANGE.read(model, range),
                REST.read(model, rest),
                MOVES.read(model, move -> readMove(move, animations), moves),
                PICKS_UP_WEAPONS.read(model, picksUpWeapons));
    }

    private static String readMove(Field move, Set<String> animations) {
        move.track(NameUse.PLAYS_ANIMATION);
        return move.name("animation", animations, "");
    }
}
