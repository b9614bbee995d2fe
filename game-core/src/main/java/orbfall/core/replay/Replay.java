package orbfall.core.replay;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.FileFormat;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.model.Catalog;

/**
 * All that is needed to play a game again.
 *
 * @param realm where the level was moved to
 * @param endHash the state's hash when the recording ended, or empty if that cannot be expected to match
 */
public record Replay(Level level, Realm realm, int seed, Tape tape, List<HostCall> calls, String endHash) {
    /** Goes up with every release in which the same input plays out differently. */
    private static final int RULES_VERSION = 1;

    private static final FileFormat FORMAT = new FileFormat("orbfall-replay", 1);

    public static Replay read(String text, Catalog builtIn, Problems problems) {
        Field root = JsonParser.parse(text, problems);
        FORMAT.check(root);
        Field rules = root.require("rules");
        boolean sameRules = rules.count(RULES_VERSION) == RULES_VERSION;
        if (!sameRules) {
            rules.warn("this was recorded under rules version " + rules.count(0) + ", and these are version "
                    + RULES_VERSION + ", so it may play out differently");
        }
        Realm realm = root.get("world").choice(Realm.values(), Realm.MAIN);
        String endHash = root.get("hash").text("");
        Tape tape = Tape.read(root.require("inputs"));
        Replay replay = new Replay(
                LevelReader.read(root.require("level"), builtIn, realm),
                realm,
                root.require("seed").integer(0, Integer.MIN_VALUE, Integer.MAX_VALUE),
                tape,
                readCalls(root.get("calls"), tape.ticks()),
                sameRules ? endHash : "");
        root.warnUnknown();
        problems.throwErrors();
        return replay;
    }

    public Json toJson() {
        return FORMAT.header()
                .put("rules", RULES_VERSION)
                .put("seed", seed)
                .putWord("world", realm)
                .put("hash", endHash)
                .put("inputs", tape.toJson())
                .put("calls", Json.list(calls, HostCall::source))
                .put("level", level.source());
    }

    private static List<HostCall> readCalls(Field field, int lastTick) {
        List<HostCall> calls = new ArrayList<>();
        int tick = 0;
        for (Field call : field.items()) {
            tick = call.require("tick").integer(tick, tick, lastTick);
            calls.add(HostCall.read(call, tick));
        }
        return calls;
    }
}
