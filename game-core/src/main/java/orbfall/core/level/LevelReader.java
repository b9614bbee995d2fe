package orbfall.core.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Decimals;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FileFormat;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Problems;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.VectorProperty;
import orbfall.core.json.Words;
import orbfall.core.math.Box;
import orbfall.core.model.AreaReader;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.KnownNames;
import orbfall.core.model.Loadout;
import orbfall.core.model.ModelDefinition;
import orbfall.core.model.SchemaType;
import orbfall.core.model.ShapeReader;
import orbfall.core.model.TerrainRow;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Reads and validates a level file. */
public final class LevelReader {
    static final FileFormat FORMAT = new FileFormat("orbfall-level", 1);

    @Description("Rows of tiles, north first. A character is the top's height in half units, `0`-`9` then"
            + " `a`-`z`; `.` or a space is no ground.")
    @SchemaType(SchemaType.Form.TERRAIN_ROW)
    static final ListProperty<String> TERRAIN =
            Property.required(Property.limitedList("terrain", TerrainRow.MOST_TILES));

    @Description("The player's feet, over ground and outside every hazard.")
    static final VectorProperty START = Property.required(Property.point("start"));

    @Description("Shown as the room starts.")
    static final TextProperty NAME = Property.shown("name", "Untitled");

    @Description(
            value = "What events and the state call the room. In a game, its key in `rooms` counts.",
            byDefault = "the name")
    static final TextProperty ID = Property.text("id", "");

    @Description(
            value = "Its colours, plants, weather and music: a built-in theme, or one of its game's.",
            see = "looks.md#themes")
    @SchemaType(SchemaType.Form.THEME_NAME)
    static final TextProperty THEME = Property.text("theme", "meadow");

    @Description("Rows as in `terrain`, which change only the look: `p` path, `s` stone, `w` wood.")
    @SchemaType(SchemaType.Form.SURFACE_ROW)
    static final ListProperty<String> SURFACES = Property.limitedList("surfaces", TerrainRow.MOST_TILES);

    @Description(
            value = "The room's place among the worlds, which decides its orbs' ids.",
            byDefault = "`[0, 0]`",
            see = "orbs.md#parallel-worlds")
    @SchemaType(SchemaType.Form.FLAT_POINT)
    static final Property<Vector2dc> ATLAS = Property.of("atlas");

    @Description("In a game's room: a game over comes back here, and so can the pause menu.")
    static final FlagProperty HUB = Property.flag("hub", false);

    @Description("The height below which all space acts as a hole. In a room that has a `hole` it is always -150.")
    static final NumberProperty FALL_LIMIT = Property.number("fallLimit", -50, -1000, 0);

    @Description("Its holes look and sound like sand.")
    static final FlagProperty SAND_PIT = Property.flag("sandPit", false);

    @Description("What the player gains on arrival, for the rest of the run.")
    static final Property<Loadout> PLAYER = Property.of("player");

    @Description(value = "The level's own models, by name.", see = "models.md")
    static final Property<Map<String, ModelDefinition>> MODELS = Property.of("models");

    @Description("Rooms, built in or of its game, whose own models it may place and extend, such as a guardian's.")
    @SchemaType(SchemaType.Form.ROOM_NAME)
    public static final ListProperty<String> MODELS_FROM = Property.limitedList("modelsFrom", 8);

    @Description(value = "Its own scripts, to `call`: each text, a list of lines, or in a game a path.", see = "lua.md")
    @SchemaType(SchemaType.Form.LUA_SCRIPTS)
    static final Property<Map<String, String>> LUA = Property.of("lua");

    @Description(value = "Boxes that never block movement, and react to what enters them.", see = "hazards.md")
    static final ListProperty<HazardSpec> HAZARDS = Property.limitedList("hazards", Level.MOST_HAZARDS);

    @Description("What is in the room from the start.")
    static final ListProperty<Placement> ENTITIES = Property.limitedList("entities", Level.MOST_ENTITIES);

    @Description("Groups of enemies, each of which comes once the one before has ended.")
    static final ListProperty<Wave> WAVES = Property.list("waves");

    @Description(value = "Endless waves, in place of `waves`.", see = "brawl.md")
    static final Property<BrawlSpec> BRAWL = Property.of("brawl");

    @Description("Scripts that wait until all that they name holds.")
    static final ListProperty<Trigger> TRIGGERS = Property.list("triggers");

    @Description("Ways to other rooms. Any of them finishes this room.")
    static final ListProperty<Exit> EXITS = Property.list("exits");

    @Description("What finishes the room: an entity to take, or a box to reach.")
    static final Property<Goal> GOAL = Property.of("goal");

    @Description("The steps by which a bot finishes the room.")
    static final ListProperty<WalkthroughStep> WALKTHROUGH = Property.list("walkthrough");

    @Description(
            value = "Patches that are laid over the level in the game's parallel worlds, by name.",
            see = "orbs.md#parallel-worlds")
    static final Property<Map<String, WorldPatch>> WORLDS = Property.of("worlds");

    @Description(value = "The names that the host or another room supplies.", see = "levels.md#warnings")
    static final Property<ExternalNames> EXTERNAL = Property.of("external");

    @Description("The path or URL of the site's `level.schema.json`, for a code editor's completion and checks.")
    static final TextProperty SCHEMA = Property.text("$schema", "");

    private final Field root;

    private LevelReader(Field root) {
        this.root = root;
    }

    /** Reads a level's text and moves it to a realm. Throws its errors, and leaves its warnings in {@code problems}. */
    public static Level read(String text, Content content, String realm, Problems problems) {
        Level level = read(JsonParser.parse(text, problems), content, realm);
        problems.throwErrors();
        return level;
    }

    /** Reads a level inside another file. The result is usable only if that file turns out to have no errors. */
    public static Level read(Field root, Content content, String realm) {
        FORMAT.check(root);
        Realm known = content.game.realms().named(realm);
        return new LevelReader(WorldPatch.apply(root, known.name(), content.game.realms()))
                .level(content, known, root.json());
    }

    private Level level(Content content, Realm realm, Json source) {
        // The limits come first, so that an oversized file is refused before any work is spent on it.
        List<Field> hazards = HAZARDS.in(root).items(HAZARDS.limit, HAZARDS.name);
        Terrain terrain = Terrain.read(TERRAIN.in(root), SURFACES.in(root));
        BorrowedContent borrowed = BorrowedContent.read(root, content);
        EntityReader entities = new EntityReader(root, borrowed.catalog(), terrain);

        IdRegistry hazardIds = new IdRegistry("hazard");
        KnownNames names = entities.catalog.names;
        String name = NAME.read(root);
        Vector3dc atlas = ShapeReader.flatPoint(ATLAS.in(root));
        Field start = START.in(root);

        Level level = new Level(
                ID.read(root, name),
                name,
                names.assets().theme(THEME.in(root), THEME.fallback),
                realm.name(),
                HUB.read(root),
                new Vector2d(atlas.x() + realm.shift(), atlas.z()),
                terrain,
                ShapeReader.point(start),
                FALL_LIMIT.read(root),
                SAND_PIT.read(root),
                entities.catalog,
                hazards(hazards, hazardIds, names),
                Loadout.read(PLAYER.in(root), names),
                ENTITIES.read(root, entities::placement),
                WAVES.read(root, wave -> Wave.read(wave, entities)),
                BrawlSpec.read(BRAWL.in(root), entities, borrowed.boons(), content.rooms),
                TRIGGERS.read(root, trigger -> Trigger.read(trigger, entities)),
                EXITS.read(root, exit -> Exit.read(exit, content)),
                goal(GOAL.in(root), entities.ids),
                WALKTHROUGH.read(root, step -> WalkthroughStep.read(step, entities, hazardIds)),
                content.game,
                source);
        if (isPoint(start) && terrain.width > 0) {
            checkStart(level, start);
        }
        if (level.isBrawl() && !level.waves().isEmpty()) {
            BRAWL.in(root).error("a level has either this or waves, and not both");
        }
        ExternalNames.read(EXTERNAL.in(root));
        SCHEMA.read(root);
        root.warnUnknown();
        return level;
    }

    private static List<HazardSpec> hazards(List<Field> fields, IdRegistry ids, KnownNames names) {
        List<HazardSpec> hazards = new ArrayList<>();
        for (Field field : fields) {
            hazards.add(HazardSpec.read(field, ids.claim(HazardSpec.ID.in(field)), names));
        }
        return hazards;
    }

    private static @Nullable Goal goal(Field field, IdRegistry entityIds) {
        if (!field.isPresent()) {
            return null;
        }
        Field take = field.get(Goal.Take.TAKE.name);
        Goal goal = take.isPresent()
                ? take.track(new Goal.Take(entityIds.refer(take)))
                : new Goal.Reach(field.track(AreaReader.read(field)));
        field.warnUnknown();
        return goal;
    }

    /** Whether a field is three numbers. A start that is not has an error already, and needs no second one. */
    private static boolean isPoint(Field field) {
        List<Json> items = field.json().items();
        for (Json item : items) {
            if (item.type != Json.Type.NUMBER) {
                return false;
            }
        }
        return items.size() == 3;
    }

    /** A bad start would respawn the player forever. */
    private static void checkStart(Level level, Field field) {
        Vector3dc start = level.start();
        double ground = level.terrain().topAt(start.x(), start.z());
        if (ground == Terrain.VOID) {
            field.error("there is no ground under it");
            return;
        }
        if (start.y() < ground) {
            field.warn(buried(ground) + " The player will be lifted out.");
        }
        Vector3dc size = level.catalog().hero().body().size();
        Box drop = new Box().setStanding(new Vector3d(start.x(), ground, start.z()), size);
        drop.stretch(0, Math.max(0, start.y() - ground), 0);
        for (HazardSpec hazard : level.hazards()) {
            if (hazard.box().overlaps(drop)) {
                String name = hazard.id().isEmpty() ? "a hazard" : "the hazard " + Words.quote(hazard.id());
                field.error("it is inside " + name + ", or drops into it");
            }
        }
    }

    static String buried(double ground) {
        return "this is inside the ground, whose top there is at y = " + Decimals.format(ground) + ".";
    }
}
