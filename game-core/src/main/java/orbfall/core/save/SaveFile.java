package orbfall.core.save;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.FileFormat;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.run.RunFile;

/** Reads and writes a save's text, in which each game's runs and scores are listed under a key. */
public final class SaveFile {
    private static final FileFormat FORMAT = new FileFormat("orbfall-save", 1);

    private final Content content;
    private final Map<String, SavedGame> gamesByKey = new LinkedHashMap<>();

    private SaveFile(Content content) {
        this.content = content;
    }

    /** Throws all that is wrong with it. */
    public static Save read(String text, Content content, Problems problems) {
        Field root = JsonParser.parse(text, problems);
        FORMAT.check(root);
        content.checkIsOwn(root, "save");
        Save save = new Save();
        Field record = root.require("record");
        save.record.addAll(RunFile.readIds(record.require("orbs")));
        save.endings.addAll(record.get("endings").list(ending -> ending.text(""), List.of()));
        SaveFile reader = new SaveFile(content);
        save.games.addAll(reader.readGames(root, record).values());
        save.races.read(record, reader.game(GameId.ADVENTURE.name()).runs);
        root.get("ghosts").members().forEach((category, ghost) -> save.races.newGhosts.put(category, ghost.text("")));
        root.get("settings").members().forEach((name, setting) -> save.settings.put(name, setting.json()));
        save.daily.read(record.get("daily"));
        save.setAside = root.get("setAside").count(0);
        record.warnUnknown();
        root.warnUnknown();
        problems.throwErrors();
        if (!content.isBuiltIn()) {
            GameUpdate.followRenames(save, content.game);
        }
        return save;
    }

    public static String write(Save save, Content content) {
        return toJson(save, content).toString();
    }

    /** For a file, which has the ghosts too. */
    static String write(Save save, Content content, Map<String, String> ghosts) {
        Json byCategory = Json.object();
        ghosts.forEach(byCategory::put);
        return toJson(save, content).put("ghosts", byCategory).toString();
    }

    private static Json toJson(Save save, Content content) {
        Json levels = Json.object();
        Json runs = Json.object();
        Json earlier = Json.object();
        Json scores = Json.object();
        Json assistedScores = Json.object();
        Set<String> keys = new LinkedHashSet<>();
        for (SavedGame game : save.games) {
            SavedRun current = game.runs.current;
            if (current == null && game.isUnplayed()) {
                continue;
            }
            String key = claimKey(game.id, keys);
            if (!game.id.content().isEmpty()) {
                levels.put(key, write(game.id));
            }
            if (current != null) {
                runs.put(key, current.toJson());
            }
            if (!game.runs.earlier.isEmpty()) {
                earlier.put(key, Json.list(game.runs.earlier, SavedRun::toJson));
            }
            if (game.bestScore() > 0) {
                scores.put(key, game.bestScore());
            }
            if (game.bestAssistedScore() > 0) {
                assistedScores.put(key, game.bestAssistedScore());
            }
        }
        Json record = Json.object()
                .put("orbs", RunFile.ids(save.record))
                .put("endings", Json.list(save.endings, Json::of))
                .put("daily", save.daily.toJson())
                .put("scores", scores)
                .put("assistedScores", assistedScores);
        Json settings = Json.object();
        save.settings.forEach(settings::put);
        return FORMAT.header()
                .put(Content.OWNER, content.game.id())
                .put("record", save.races.writeTo(record))
                .put("runs", runs)
                .put("earlier", earlier)
                .put("levels", levels)
                .put("settings", settings)
                .put("setAside", save.setAside);
    }

    /** A game's key is its name, with a number after it if another game has that name too. */
    private static String claimKey(GameId id, Set<String> taken) {
        String key = id.name();
        while (!taken.add(key)) {
            key += "#" + taken.size();
        }
        return key;
    }

    private static Json write(GameId id) {
        return Json.object().put("name", id.name()).put("content", id.content()).put("address", id.address());
    }

    private Map<String, SavedGame> readGames(Field root, Field record) {
        Map<String, Field> runs = root.require("runs").members();
        runs.forEach((key, run) -> game(key).runs.current = readRun(key, run));
        root.get("earlier").members().forEach((key, list) -> {
            for (Field run : list.items(RunHistory.MOST_EARLIER, "earlier runs")) {
                game(key).runs.earlier.add(readRun(key, run));
            }
        });
        record.get("scores").members().forEach((key, score) -> game(key).noteScores(readScore(score), 0));
        record.get("assistedScores").members().forEach((key, score) -> game(key).noteScores(0, readScore(score)));
        root.get("levels").members().forEach((key, level) -> game(key).id = readId(level));
        return gamesByKey;
    }

    private SavedGame game(String key) {
        return gamesByKey.computeIfAbsent(key, name -> new SavedGame(new GameId(name, "", "")));
    }

    /** The adventure never loses a room, so one that it lacks is damage. A maker's game may: see {@link GameUpdate}. */
    private SavedRun readRun(String key, Field run) {
        if (!content.isBuiltIn()) {
            return SavedRun.read(run, RunFile.read(run));
        }
        if (key.equals(GameId.ADVENTURE.name())) {
            run.get("room").name("room", content.rooms, "");
        }
        return SavedRun.read(run, RunFile.read(run, content.rooms));
    }

    private static int readScore(Field score) {
        return score.integer(0, 0, Integer.MAX_VALUE);
    }

    private static GameId readId(Field level) {
        GameId id = new GameId(
                level.require("name").text(""),
                level.require("content").text(""),
                level.require("address").text(""));
        level.warnUnknown();
        return id;
    }
}
