package orbfall.core.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import orbfall.core.json.Field;
import orbfall.core.json.FileFormat;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Limits;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.run.RunFile;
import orbfall.core.world.Run;

/**
 * All that is needed to play a game again.
 *
 * @param edition that of the built-in rooms which it was played in
 * @param gameRules the {@link Content#rulesHash} of the game that it was played in
 * @param run as it was before the first tick
 * @param scripts the host's functions that the run called
 * @param endHash the state's hash when the recording ended, or empty if that cannot be expected to match
 */
public record Replay(
        int edition,
        String gameRules,
        Level level,
        Run run,
        Tapes tapes,
        List<Call> calls,
        List<String> scripts,
        String endHash) {
    /** Something that the host asked of the game after so many ticks. */
    public record Call(int tick, Json json) {}
    /** Goes up with every release in which the same input plays out differently. */
    private static final int RULES_VERSION = 2;

    /** Room for a level, ten hours of one player's packed input, and the host's calls, which lie three levels down. */
    public static final Limits LIMITS = new Limits(16, Limits.USUAL.nesting() + 3);

    /** The field that marks an attempt at one of the adventure's courses. */
    public static final String IS_RACE = "race";

    /** The field that has the whole of the game that it was played in. */
    public static final String GAME_FILE = "gameFile";

    public static final FileFormat FORMAT = new FileFormat("orbfall-replay", 1);

    public static Replay read(String text, Content content, Predicate<String> isDefined, Problems problems) {
        return read(JsonParser.parse(text, LIMITS, problems), content, isDefined);
    }

    public static Replay read(Field root, Content content, Predicate<String> isDefined) {
        FORMAT.check(root);
        content.checkIsOwn(root, "replay");
        Field level = root.require("level");
        Limits.USUAL.checkInner(level);
        Field rules = root.require("rules");
        boolean sameRules = rules.count(RULES_VERSION) == RULES_VERSION;
        if (!sameRules) {
            rules.warn("this was recorded under rules version " + rules.count(0) + ", and these are version "
                    + RULES_VERSION + ", so it may play out differently");
        }
        Field version = root.get("gameRules");
        String gameRules = version.text("");
        if (!gameRules.equals(content.rulesHash()) && !gameRules.isEmpty() && !content.isBuiltIn()) {
            version.warn("this was recorded in another version of the game, so it may play out differently");
        }
        // The first release wrote no edition, and its rules were version 1.
        int edition = root.get("edition").integer(rules.count(0) == 1 ? 1 : Content.EDITION, 1, Content.EDITION);
        Field start = root.require("run");
        Run run = RunFile.read(start, content.rooms);
        start.get("world").name("world", content.game.realms().names, "");
        start.warnUnknown();
        run.orbsEver.addAll(RunFile.readIds(root.get("record")));
        String endHash = root.get("hash").text("");
        Tapes tapes = Tapes.read(root);
        Replay replay = new Replay(
                edition,
                gameRules,
                readLevel(level, content, edition, run.realm),
                run,
                tapes,
                readCalls(root.get("calls"), tapes.ticks()),
                root.get("scripts").list(script -> readScript(script, isDefined), List.of()),
                sameRules ? endHash : "");
        // These say how a link is opened, and change nothing in how its run plays.
        root.get(IS_RACE).flag(false);
        root.get(GAME_FILE);
        root.warnUnknown();
        root.problems().throwErrors();
        return replay;
    }

    /** A level is written out, or is one of the game's rooms by its id. */
    private static Level readLevel(Field level, Content content, int edition, String realm) {
        if (!level.is(Json.Type.TEXT)) {
            return LevelReader.read(level, content, realm);
        }
        Content then = content.ofEdition(edition);
        String id = level.name("room", then.rooms, "");
        level.problems().throwErrors();
        return LevelReader.read(then.room(id), then, realm, new Problems(id));
    }

    /** Throws if the replay is past a limit, rather than write a file that {@link #read} would refuse. */
    public String toText() {
        Problems problems = new Problems("replay");
        if (tapes.ticks() > Tape.MOST_TICKS) {
            throw problems.fatal(0, "", Tape.TOO_LONG);
        }
        String text = toJson().toString();
        LIMITS.checkSize(utf8Length(text), problems);
        JsonParser.parse(text, LIMITS, problems);
        return text;
    }

    /** Counted here, since the platform's encoder would add to the download. */
    private static int utf8Length(String text) {
        int bytes = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 0x80) {
                bytes += 1;
            } else {
                bytes += c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
            }
        }
        return bytes;
    }

    private Json toJson() {
        Json json = FORMAT.header()
                .put(Content.OWNER, level.game().id())
                .put("rules", RULES_VERSION)
                .put("edition", edition)
                .put("run", RunFile.write(run))
                .put("record", RunFile.ids(run.orbsEver))
                .put("hash", endHash);
        if (!gameRules.isEmpty()) {
            json.put("gameRules", gameRules);
        }
        tapes.write(json);
        return json.put(
                        "calls",
                        Json.list(
                                calls,
                                call -> Json.object().put("tick", call.tick).put("do", call.json)))
                .put("scripts", Json.list(scripts, Json::of))
                .put("level", level.source());
    }

    private static String readScript(Field field, Predicate<String> isDefined) {
        String name = field.text("");
        if (!isDefined.test(name)) {
            field.warn("this replay needs the script " + Words.quote(name) + ", which has not been defined");
        }
        return name;
    }

    private static List<Call> readCalls(Field field, int lastTick) {
        List<Call> calls = new ArrayList<>();
        int tick = 0;
        for (Field call : field.items()) {
            tick = call.require("tick").integer(tick, tick, lastTick);
            calls.add(new Call(tick, call.require("do").json()));
            call.warnUnknown();
        }
        return calls;
    }
}
