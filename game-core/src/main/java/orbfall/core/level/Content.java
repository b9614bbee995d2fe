package orbfall.core.level;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Limits;
import orbfall.core.json.Problems;
import orbfall.core.json.Property;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.model.Catalog;
import orbfall.core.model.LuaEngine;

/** The built-in library of models and sounds, and one game over it: the adventure, or a maker's. */
public final class Content {
    public static final String SOUND_INDEX = "sounds/index.json";
    private static final String STRINGS = "strings/en.json";

    /** The field of a save or a replay that has its game's id. */
    public static final String OWNER = "game";

    /** Goes up with every release that changes how a built-in room or model plays. */
    public static final int EDITION = 2;

    public final int edition;

    /** The content whose game is the adventure. That may be this one. */
    public final Content builtIn;

    /** For the fields that name one of the game's files. */
    public final GamePaths paths;

    public final GameSpec game;

    /** The built-in models, with the game's. */
    public final Catalog catalog;

    /** The ids of the game's rooms. */
    public final List<String> rooms;

    final LuaEngine lua;

    private final UnaryOperator<String> library;
    private String rulesHash = "";
    private boolean isOneFile;

    /** The adventure. {@code library} gives a file's text by its path under {@code content/}. */
    public Content(UnaryOperator<String> library, LuaEngine lua) {
        this(library, lua, EDITION);
    }

    private Content(UnaryOperator<String> library, LuaEngine lua, int edition) {
        this.lua = lua;
        this.library = library;
        this.edition = edition;
        builtIn = this;
        paths = new GamePaths(new LibraryFiles(library));
        game = GameReader.read(paths, lua, library, new Problems(GameFiles.MANIFEST));
        catalog = game.catalog();
        rooms = List.copyOf(game.rooms().keySet());
    }

    private Content(Content builtIn, GameFiles files, Problems problems) {
        this.builtIn = builtIn;
        library = builtIn.library;
        lua = builtIn.lua;
        edition = builtIn.edition;
        paths = new CheckedPaths(files);
        game = GameReader.read(paths, lua, library, problems);
        catalog = game.catalog();
        rooms = List.copyOf(game.rooms().keySet());
    }

    /**
     * The same library under a maker's game. Throws the errors of its {@code game.json}. Its rooms may still have some:
     * {@code GameCheck} finds those.
     */
    @OnDemand
    public Content withGame(GameFiles files, Problems problems) {
        if (files.size(GameFiles.MANIFEST) == GameFiles.MISSING) {
            throw problems.fatal(0, "", CheckedPaths.describeMissing(GameFiles.MANIFEST, files));
        }
        return new Content(builtIn, files, problems);
    }

    /** Whether its game is the adventure. */
    public boolean isBuiltIn() {
        return builtIn == this;
    }

    /** Tells one version of a maker's game from another. Empty for the adventure, which has editions. */
    public String rulesHash() {
        return rulesHash;
    }

    /** It can be worked out only once all the rooms have been read. */
    public void setRulesHash(String hash) {
        rulesHash = hash;
    }

    /** Whether its game is a maker's that names no other file, so that a link can carry it. */
    public boolean isOneFile() {
        return isOneFile;
    }

    /** This too is known only once all the rooms have been read. */
    public void setOneFile(boolean isOne) {
        isOneFile = isOne;
    }

    /** One of the fields of {@code game.json}, for a check that comes after its reading. */
    public Field manifestField(Property<?> property, Problems problems) {
        return Field.root(game.source(), problems).get(property.name);
    }

    /** The game's files. */
    public GameFiles files() {
        return paths.files;
    }

    /**
     * The content as an earlier release had it. A replay holds only input, so it needs the rooms that it was played in.
     * An edition's folder has the files that have changed since, and lists them.
     */
    public Content ofEdition(int wanted) {
        if (wanted == edition) {
            return this;
        }
        String folder = "editions/" + wanted + "/";
        List<String> changed = JsonParser.parse(library.apply(folder + "index.json"), new Problems(folder))
                .texts(List.of());
        Content earlier =
                new Content(path -> library.apply(changed.contains(path) ? folder + path : path), lua, wanted);
        if (isBuiltIn()) {
            return earlier;
        }
        Content withThisGame = earlier.withGame(files(), new Problems(GameFiles.MANIFEST));
        withThisGame.rulesHash = rulesHash;
        return withThisGame;
    }

    /** Throws unless a save or a replay is of this game. One that names no game is of the adventure. */
    public void checkIsOwn(Field file, String what) {
        Field named = file.get(OWNER);
        String owner = named.text(builtIn.game.id());
        if (!owner.equals(game.id())) {
            throw named.fatal(
                    "this " + what + " is of the game " + Words.quote(owner) + ", not of " + Words.quote(game.id()));
        }
    }

    /** The names of the built-in sound effects, by pack. A browser has this index before it has the sounds. */
    public Map<String, List<String>> sounds() {
        Map<String, List<String>> packs = new LinkedHashMap<>();
        Field index = JsonParser.parse(library.apply(SOUND_INDEX), new Problems(SOUND_INDEX));
        index.members().forEach((pack, names) -> packs.put(pack, names.texts(List.of())));
        return packs;
    }

    /** The engine's strings in English, by key. Only the jar has them. */
    public Map<String, Field> engineStrings() {
        return JsonParser.parse(library.apply(STRINGS), new Problems(STRINGS)).members();
    }

    /** The text of one of the library's files, by its path under {@code content/}. */
    String file(String path) {
        return library.apply(path);
    }

    /** The text of one of the game's rooms. */
    public String room(String id) {
        Problems problems = new Problems("room");
        if (!rooms.contains(id)) {
            throw problems.fatal(0, "", Words.unknown("room", id, rooms));
        }
        return isBuiltIn()
                ? files().text(requireNonNull(game.rooms().get(id)).text)
                : roomField(id, problems).json().toString();
    }

    /**
     * One of the game's rooms, ready to be read. It has the id that the game lists it under, and a header, which one that
     * is written in place need not repeat.
     */
    @OnDemand
    public Field roomField(String id, Problems problems) {
        Json listed = requireNonNull(game.rooms().get(id));
        Field room = listed.type == Json.Type.TEXT
                ? JsonParser.parse(files().text(listed.text), problems.in(files().describe(listed.text)))
                : inline(id, listed, problems);
        if (!room.is(Json.Type.OBJECT)) {
            throw room.fatal("the room " + Words.quote(id) + " must be a level, or the path of one");
        }
        if (listed.type != Json.Type.TEXT) {
            Limits.USUAL.checkInner(room);
        }
        Json level = listed.type == Json.Type.TEXT ? Json.object() : LevelReader.FORMAT.header();
        room.members().forEach((name, member) -> level.put(name, member.json()));
        return room.replacedBy(level.put(LevelReader.ID.name, id).onLineOf(room.json()));
    }

    /** In its place in the file, so that a message names the room even where the whole game is one line. */
    private static Field inline(String id, Json room, Problems problems) {
        Json game = Json.object().put(GameReader.ROOMS.name, Json.object().put(id, room));
        return Field.root(game, problems).get(GameReader.ROOMS.name).get(id);
    }

    /** The adventure's files. Whether one is there is never asked, as a browser has some of them only later. */
    private record LibraryFiles(UnaryOperator<String> texts) implements GameFiles {
        @Override
        public int size(String path) {
            return text(path).length();
        }

        @Override
        public String text(String path) {
            return texts.apply(path);
        }
    }
}
