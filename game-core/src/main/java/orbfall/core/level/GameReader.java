package orbfall.core.level;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FileFormat;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Limits;
import orbfall.core.json.OrPath;
import orbfall.core.json.Problems;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.look.GameArt;
import orbfall.core.look.LookSpec;
import orbfall.core.look.ThemeReader;
import orbfall.core.model.Catalog;
import orbfall.core.model.LuaEngine;
import orbfall.core.model.ModelDefinition;
import orbfall.core.model.SchemaType;
import orbfall.core.model.Story;
import orbfall.core.presentation.PresentationReader;
import orbfall.core.sound.SoundLibrary;
import orbfall.core.sound.SoundtrackReader;

/** Reads a {@code game.json}. Its rooms are only listed here, and are read as they are entered. */
@Includes({Story.class, PresentationReader.class, SoundtrackReader.class})
public final class GameReader {
    public static final FileFormat FORMAT = new FileFormat("orbfall-game", 1);

    /** Of a whole game, which may be one text. Its rooms lie two levels down. */
    public static final Limits LIMITS = new Limits(64, Limits.USUAL.nesting() + 2);

    public static final String TOO_LARGE = "the game is larger than the limit of 64 MB";

    public static final int MOST_ROOMS = 1000;

    @Description(value = "What its saves and replays are known by. Never change it.", see = "games.md#the-id")
    public static final TextProperty ID = Property.required(Property.text("id", ""));

    @Description(value = "Its name, as players see it.", byDefault = "the id")
    static final TextProperty TITLE = Property.shown("title");

    @Description("The room that a new run begins in.")
    static final TextProperty START = Property.required(Property.text("start", ""));

    @Description(value = "Its rooms by id: each the path of a level, or the level itself.", see = "games.md#rooms")
    public static final Property<Map<String, LevelReader>> ROOMS = Property.required(Property.of("rooms"));

    @Description(value = "The present id of each room that has had another, by that one.", see = "games.md#updates")
    static final Property<Map<String, String>> RENAMED = Property.of("renamed");

    @Description(value = "The models that all its rooms share.", see = "models.md")
    @OrPath
    static final Property<Map<String, ModelDefinition>> MODELS = Property.of("models");

    @Description(
            value = "Scripts that all its rooms can `call`: each text, a list of lines, or a path.",
            see = "lua.md")
    @SchemaType(SchemaType.Form.LUA_SCRIPTS)
    static final Property<Map<String, String>> LUA = Property.of("lua");

    @Description(value = "Its own figures, by name. One may replace a built-in look.", see = "looks.md")
    @OrPath
    static final Property<Map<String, LookSpec>> LOOKS = Property.of("looks");

    @Description(value = "Its own skies, lands and backdrops, by name.", see = "looks.md#themes")
    @OrPath
    static final Property<Map<String, ThemeReader>> THEMES = Property.of("themes");

    @Description(value = "The model that players are.", byDefault = "the adventure's", see = "games.md#the-hero")
    @SchemaType(SchemaType.Form.MODEL_NAME)
    public static final TextProperty HERO = Property.text("hero", "");

    @Description("What a run begins with, and has again after a game over.")
    static final IntegerProperty LIVES = Property.integer("lives", 3, 1, 99);

    @Description(
            value = "Its parallel worlds, by name. Without any, it has only `main`.",
            see = "orbs.md#parallel-worlds")
    static final Property<Map<String, Realm>> WORLDS = Property.of("worlds");

    @Description(value = "The tag of the language that it is written in.", see = "languages.md#translating-a-game")
    public static final TextProperty LANGUAGE = Property.text("language", "en");

    @Description(value = "The paths of its language files, by tag.", see = "languages.md#translating-a-game")
    public static final Property<Map<String, String>> LANGUAGES = Property.of("languages");

    @Description("The path or URL of the site's `game.schema.json`, for a code editor's completion and checks.")
    static final TextProperty SCHEMA = Property.text("$schema", "");

    private final Field root;
    private final GamePaths paths;

    private GameReader(Field root, GamePaths paths) {
        this.root = root;
        this.paths = paths;
    }

    /** Whether a text is meant as a game, and not as a level. One that is no JSON is judged by its words. */
    @OnDemand
    public static boolean isGame(String text) {
        if (!Words.lower(text).contains(FORMAT.name())) {
            return false;
        }
        try {
            Json root = JsonParser.parse(text, LIMITS, new Problems("")).json();
            return Words.lower(root.member("format").text).equals(FORMAT.name());
        } catch (BadFileException e) {
            return text.contains(Words.quote(FORMAT.name()));
        }
    }

    /**
     * Throws the game's errors, and leaves its warnings in {@code problems}. {@code content} gives the text of one of
     * the library's files.
     */
    static GameSpec read(GamePaths paths, LuaEngine lua, UnaryOperator<String> content, Problems problems) {
        Field root = JsonParser.parse(paths.files.text(GameFiles.MANIFEST), LIMITS, problems);
        FORMAT.check(root);
        GameSpec game = new GameReader(root, paths).game(lua, content);
        problems.throwErrors();
        return game;
    }

    private GameSpec game(LuaEngine lua, UnaryOperator<String> content) {
        String id = ID.read(root);
        String title = TITLE.read(root, id);
        Field start = START.in(root);
        Map<String, Json> rooms = rooms(ROOMS.in(root));

        Catalog library = Catalog.builtIn(content);
        GameArt art = GameArt.NONE;
        if (LOOKS.isIn(root) || THEMES.isIn(root)) {
            Field looks = paths.json(LOOKS.in(root));
            Field themes = paths.json(THEMES.in(root));
            art = GameArt.read(looks, themes, new SoundtrackReader().piecesOf(root), content, paths::asset);
            library = library.withAssets(art.looks().keySet(), art.themes().keySet());
        }
        if (LUA.isIn(root)) {
            library = LuaReader.addTo(library, LUA.in(root), paths, lua);
        }
        Field models = paths.json(MODELS.in(root));
        library.names.story().read(root, models, library.names);
        Catalog catalog = library.with(models, Set.of());
        catalog.castHero(HERO.in(root)
                .name("model", catalog.names.models(), library.hero().name()));

        GameSpec game = new GameSpec(
                root.json(),
                id,
                title,
                start.name("room", rooms.keySet(), ""),
                rooms,
                RENAMED.isIn(root) ? renamed(RENAMED.in(root), rooms.keySet()) : Map.of(),
                catalog,
                art,
                LIVES.read(root),
                new Realms(WORLDS.in(root), catalog.names));
        LANGUAGE.in(root);
        LANGUAGES.in(root);
        SCHEMA.read(root);
        // Only the page uses these fields, and tests have checked the adventure's.
        if (paths instanceof CheckedPaths) {
            new PresentationReader().check(root, paths::asset, rooms.keySet(), catalog.names);
            new SoundtrackReader()
                    .check(root, new SoundLibrary(content), paths::asset, rooms.keySet(), catalog.names, art);
            root.warnUnknown();
        }
        return game;
    }

    @OnDemand(Part.GAMES)
    private static Map<String, String> renamed(Field field, Set<String> rooms) {
        Map<String, String> renamed = new LinkedHashMap<>();
        for (Field room : field.members().values()) {
            if (room.key().isEmpty() || rooms.contains(room.key())) {
                room.error("a former id cannot be empty, or be that of a room now. Write \"old id\": \"new id\"");
            }
            renamed.put(room.key(), room.name("room", rooms, ""));
        }
        return renamed;
    }

    private Map<String, Json> rooms(Field field) {
        Map<String, Field> listed = field.members();
        if (listed.size() > MOST_ROOMS) {
            throw field.fatal(listed.size() + " rooms are more than the limit of " + MOST_ROOMS);
        }
        Map<String, Json> rooms = new LinkedHashMap<>();
        listed.forEach((id, room) -> rooms.put(id, room.is(Json.Type.TEXT) ? Json.of(paths.file(room)) : room.json()));
        return rooms;
    }
}
