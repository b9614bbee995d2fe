package orbfall.core.level;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.model.Catalog;
import orbfall.core.model.Model;
import orbfall.core.model.Phase;
import orbfall.core.model.SchemaType;
import orbfall.core.model.ShapeReader;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A level's {@code brawl}: what its endless waves are made of.
 *
 * @param boons all that there are, if it is on a circuit, and otherwise none
 */
public record BrawlSpec(
        List<Vector3dc> spots,
        List<Foe> foes,
        List<String> supplies,
        int waves,
        String guardian,
        List<Boon> boons,
        List<String> nextRooms) {
    /** The flag that opens an arena's exit. */
    public static final String MOVES_ON = "brawl-moves-on";

    /** The variable that has the number of the latest wave, on a circuit. */
    public static final String WAVE_NUMBER = "brawl-wave";

    /** A kind of enemy that waves are drawn from. */
    @Includes({Phase.Phases.class, Model.class})
    public record Foe(Model model, int cost, int from) {
        @Description(value = "What it is. Any field of a model may be overridden here.", see = "models.md")
        @SchemaType(SchemaType.Form.MODEL_NAME)
        static final TextProperty MODEL = Property.required(Property.text("model", ""));

        @Description("Its share of a wave's budget, and of the score.")
        static final IntegerProperty COST = Property.integer("cost", 1, 1, 100);

        @Description("The first wave that it can come in.")
        static final IntegerProperty FROM = Property.positive("from", 1);

        static Foe read(Field field, Catalog catalog) {
            Model model = catalog.get(catalog.names.model(MODEL.in(field)));
            int cost = COST.read(field);
            int from = FROM.read(field);
            Foe foe = new Foe(model.extend(model.name(), field, catalog.names), cost, from);
            EntityReader.warnIfItLingers(field, foe.model, "wave");
            field.warnUnknown();
            return foe;
        }
    }

    @Description("Where enemies and supplies appear.")
    static final ListProperty<Vector3dc> SPOTS = Property.required(Property.list("spots"));

    @Description("What the waves are made of. At least one must come from wave 1.")
    static final ListProperty<Foe> FOES = Property.required(Property.list("foes"));

    @Description("One of these comes after each wave, in turn.")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    static final ListProperty<String> SUPPLIES = Property.list("supplies");

    @Description("After so many, no more come and the flag `brawl-moves-on` is set, for an exit. 0 never stops.")
    static final IntegerProperty WAVES = Property.count("waves", 0);

    @Description("The id of a placed enemy that leads each wave, with a third of the usual foes. Give it a `title`, and"
            + " the arena one wave.")
    static final TextProperty GUARDIAN = Property.text("guardian", "");

    @Description(
            value = "It plays as the built-in arenas do: the seed alone decides each wave, a lost life brings back"
                    + " nobody who was beaten, and a boon is chosen before `brawl-moves-on` is set.")
    static final FlagProperty CIRCUIT = Property.flag("circuit", false);

    @Description("On a circuit: rooms that an exit may lead to besides its own `to`. The seed picks among the least"
            + " visited.")
    @SchemaType(SchemaType.Form.ROOM_NAME)
    static final ListProperty<String> NEXT_ROOMS = Property.list("nextRooms");

    public boolean hasGuardian() {
        return !guardian.isEmpty();
    }

    public boolean isOnCircuit() {
        return !boons.isEmpty();
    }

    /** Only peeks, as the level's models depend on the answer. */
    static boolean isOnCircuit(Field field) {
        Json circuit = field.json().member(CIRCUIT.name);
        return circuit.type == Json.Type.FLAG && circuit.text.equals("true");
    }

    static @Nullable BrawlSpec read(Field field, EntityReader entities, List<Boon> boons, List<String> rooms) {
        return field.isPresent() ? readPresent(field, entities, boons, rooms) : null;
    }

    @OnDemand
    private static BrawlSpec readPresent(Field field, EntityReader entities, List<Boon> boons, List<String> rooms) {
        Catalog catalog = entities.catalog;
        BrawlSpec arena = new BrawlSpec(
                SPOTS.read(field, spot -> spot.track(ShapeReader.point(spot))),
                FOES.read(field, foe -> Foe.read(foe, catalog)),
                SUPPLIES.read(field, catalog.names::model),
                WAVES.read(field),
                GUARDIAN.isIn(field) ? entities.awaited(GUARDIAN.in(field), "wave") : "",
                CIRCUIT.read(field) ? boons : List.of(),
                NEXT_ROOMS.read(field, room -> room.name("room", rooms, "")));
        if (!arena.isOnCircuit() && !arena.nextRooms.isEmpty()) {
            NEXT_ROOMS.in(field).warn("this is ignored, as the arena is on no circuit");
        }
        boolean canBegin = false;
        for (Foe foe : arena.foes) {
            canBegin |= foe.from == 1;
        }
        if (arena.spots.isEmpty() || !canBegin) {
            field.error("it needs a spot, and a foe that comes from wave 1");
        }
        field.warnUnknown();
        return field.track(arena);
    }
}
