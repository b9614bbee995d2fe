package orbfall.core.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Field;
import orbfall.core.json.Problems;
import orbfall.core.json.SourcedValue;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.loading.OnDemand;
import orbfall.core.model.Action;
import orbfall.core.model.BuiltInFunction;
import orbfall.core.model.Kind;
import orbfall.core.model.LuaScript;
import orbfall.core.presentation.PresentationReader;

/**
 * Reads a maker's game with all its rooms, so that no error is left to be met in play. Each room is read twice, first
 * for what it defines and then for what it uses, since a large game's rooms would not all fit in memory at once.
 */
@OnDemand
public final class GameCheck {
    /**
     * A game that can be played.
     *
     * @param files the paths of all that it names, assets included, after {@code game.json}
     */
    public record Result(Content content, List<String> warnings, List<String> files, RoomGraph graph, Text text) {}

    /**
     * What a translator needs.
     *
     * @param sources all that a player reads
     * @param files the paths of the language files, by tag
     */
    public record Text(Set<String> sources, Map<String, String> files) {}

    private static final String ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-_.";
    private static final int LONGEST_ID = 64;

    private final Content content;

    /** Those of the whole game. What it has tracked is from {@code game.json} and the files of shared things. */
    private final Problems problems;

    private final DefinedNames defined;
    private final FileCheck files;
    private final RoomGraph graph = new RoomGraph();
    private final ShownText shown = new ShownText();
    private final Map<String, String> languageFiles = new LinkedHashMap<>();

    /** The ids of all that any room places, which a shared model's scripts may name. */
    private final Set<String> placed = new LinkedHashSet<>();

    /** The names of the Lua that any room has, which a shared model may call there. */
    private final Set<String> scripts = new LinkedHashSet<>();

    private GameCheck(Content library, GameFiles given, Predicate<String> isHostFunction, Problems problems) {
        this.problems = problems;
        content = library.withGame(given, problems);
        defined = new DefinedNames(content, isHostFunction);
        files = new FileCheck(content, problems);
    }

    /**
     * For playing. Throws the game's errors, and leaves its art and sound to whoever shows them.
     *
     * @param isHostFunction whether the host has defined a function already
     */
    @OnDemand
    public static Result read(Content library, GameFiles files, Predicate<String> isHostFunction) {
        GameCheck check = new GameCheck(library, files, isHostFunction, problemsOf(files));
        check.findErrors();
        return check.finish();
    }

    /** For publishing. A missing or oversized asset is an error too. */
    public static Result verify(Content library, GameFiles files) {
        return verify(library, files, problemsOf(files));
    }

    /** The same. After a refusal {@code problems} has the warnings that were found until then, which may explain it. */
    public static Result verify(Content library, GameFiles files, Problems problems) {
        GameCheck check =
                new GameCheck(library, files, function -> false, problems.in(files.describe(GameFiles.MANIFEST)));
        check.findErrors();
        check.files.checkAssets();
        check.checkLanguageFiles();
        check.checkWords();
        SoundFileCheck.check(files, check.problems);
        return check.finish();
    }

    private static Problems problemsOf(GameFiles files) {
        return new Problems(files.describe(GameFiles.MANIFEST));
    }

    private void findErrors() {
        checkId(content.game.id(), content.manifestField(GameReader.ID, problems));
        if (content.catalog.hero().kind() != Kind.PARTY) {
            content.manifestField(GameReader.HERO, problems)
                    .error("a hero must be of the kind \"party\". To play as something else, extend the built-in"
                            + " hero, and give that model another look");
        }
        languageFiles.putAll(LanguageCheck.check(content, problems));
        shown.addAll(problems.tracked());
        files.addAll(problems.tracked());
        files.checkTotal();
        graph.addShared(defined.addShared(problems.tracked()), endsRun(problems.tracked()));
        for (String room : content.rooms) {
            Problems own = problems.apart();
            try {
                survey(content.roomField(room, own));
            } catch (BadFileException e) {
                if (!own.hasErrors()) {
                    // It is from a file that could not be read at all.
                    throw e;
                }
            }
            if (own.hasErrors()) {
                problems.takeWarningsOf(own);
                problems.takeErrorsOf(own);
            }
            files.checkTotal();
        }
    }

    /** It goes into the keys of storage, and the names of files. */
    private static void checkId(String id, Field field) {
        if (id.isEmpty()
                || id.length() > LONGEST_ID
                || !Words.split(Words.lower(id), ID_CHARACTERS).isEmpty()) {
            field.error("an id has 1 to " + LONGEST_ID + " of these characters: a to z, A to Z, 0 to 9, - _ and .");
        }
    }

    /** Finds a room's errors in every world, and notes what it defines. */
    private void survey(Field file) {
        Problems own = file.problems();
        if (!files.admitRoom(file)) {
            return;
        }
        Level level = LevelReader.read(file, content, Realm.MAIN);
        own.throwErrors();
        define(level, own.tracked());
        for (LevelCheck.Reading other : LevelCheck.readOtherWorlds(level, content, own)) {
            if (other.level() == null) {
                own.adoptErrors(other.problems(), other.prefix());
            } else if (!other.level().id().equals(level.id())) {
                file.error(other.prefix() + "the room has another id, which a game's room cannot");
            } else {
                define(other.level(), other.problems().tracked());
            }
        }
    }

    private void define(Level level, List<SourcedValue> tracked) {
        shown.addAll(tracked);
        shown.addWeapons(level.catalog(), content.builtIn.catalog);
        files.addAll(tracked);
        graph.add(level, defined.addRoom(tracked), endsRun(tracked));
        placed.addAll(level.catalog().names.entities());
        scripts.addAll(level.catalog().scripts().keySet());
    }

    private void checkLanguageFiles() {
        // A room with errors has not given all its texts.
        problems.throwErrors();
        String written = content.manifestField(GameReader.LANGUAGE, problems).text(GameReader.LANGUAGE.fallback);
        languageFiles.forEach((tag, path) -> {
            if (files.paths().contains(path)) {
                new LanguageFile(content.files(), path, problems)
                        .check(shown.all(), !tag.equalsIgnoreCase(written), content.engineStrings());
            }
        });
    }

    private void checkWords() {
        Field words = content.manifestField(new PresentationReader().words, problems);
        if (words.isPresent()) {
            LanguageFile.checkStrings(words, content.engineStrings());
        }
    }

    private Result finish() {
        problems.throwErrors();
        defined.externalEntities.addAll(placed);
        defined.functions.addAll(scripts);
        LevelCheck.checkShared(content.catalog, problems, defined);
        defined.functions.removeAll(scripts);
        for (String room : content.rooms) {
            if (problems.takesWarnings()) {
                warnOf(room);
            }
        }
        graph.check(content.game.start(), content.manifestField(GameReader.ROOMS, problems));
        content.setRulesHash(RulesHash.of(content, files.textFiles()));
        content.setOneFile(files.paths().size() == 1);
        Text text = new Text(shown.all(), languageFiles);
        return new Result(content, problems.warnings(), new ArrayList<>(files.paths()), graph, text);
    }

    private void warnOf(String room) {
        Problems own = problems.apart();
        Field file = content.roomField(room, own);
        defined.forgetRoom();
        LevelCheck.checkAllWorlds(LevelReader.read(file, content, Realm.MAIN), content, file.problems(), defined);
        problems.takeWarningsOf(own);
    }

    private static boolean endsRun(List<SourcedValue> tracked) {
        for (SourcedValue item : tracked) {
            if (item.value() instanceof Action.Call call && call.builtIn() == BuiltInFunction.END_RUN) {
                return true;
            } else if (item.value() instanceof LuaScript script
                    && script.source().contains("end_run")) {
                return true;
            }
        }
        return false;
    }
}
