package orbfall.core.run;

import java.util.List;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.level.Realm;
import orbfall.core.model.Loadout;
import orbfall.core.model.Variable;
import orbfall.core.world.Run;

/** A run as saves and replays hold it. Everything is named by a word or an id that never changes. */
public final class RunFile {
    private RunFile() {}

    /** A field that is added here belongs in {@link Run#hasSameProgress} too. */
    public static Json write(Run run) {
        Json json = Json.object()
                .put("seed", run.seed)
                .put("room", run.room)
                .put("world", run.realm)
                .put("hub", run.hub)
                .put("hubWorld", run.hubRealm)
                .put("lives", Math.max(1, run.lives))
                .put("coins", run.coins)
                .put("orbs", ids(run.orbs))
                .put("falseOrbs", ids(run.falseOrbs))
                .put("flags", Json.list(run.flags, Json::of))
                .put("followers", Json.list(run.followers, Json::of))
                .put("tools", words(run.tools))
                .put("gifts", Json.list(run.gifts, Json::of));
        if (!run.variables.isEmpty()) {
            json.put("vars", Variable.toJson(run.variables));
        }
        return run.playedTicks == 0 && run.falls == 0
                ? json
                : json.put("ticks", run.playedTicks).put("falls", run.falls);
    }

    /** A field that every release has written is required: if it is missing, that is damage and no empty list. */
    public static Run read(Field field) {
        Run run = new Run(field.require("seed").integer(0, Integer.MIN_VALUE, Integer.MAX_VALUE));
        run.room = field.require("room").text("");
        run.realm = field.require("world").text(Realm.MAIN);
        run.hub = field.require("hub").text("");
        run.hubRealm = field.require("hubWorld").text(Realm.MAIN);
        run.lives = field.require("lives").integer(1, 1, Run.MOST);
        run.coins = field.require("coins").integer(0, 0, Run.MOST);
        run.orbs.addAll(readIds(field.require("orbs")));
        run.falseOrbs.addAll(readIds(field.require("falseOrbs")));
        run.flags.addAll(field.require("flags").list(flag -> flag.text(""), List.of()));
        run.followers.addAll(field.require("followers").list(model -> model.text(""), List.of()));
        run.tools.addAll(Loadout.readTools(field.require("tools")));
        run.gifts.addAll(field.require("gifts").list(gift -> gift.text(""), List.of()));
        run.playedTicks = field.get("ticks").integer(0, 0, Integer.MAX_VALUE);
        run.falls = field.get("falls").integer(0, 0, Integer.MAX_VALUE);
        field.get("vars").members().forEach((name, value) -> run.setVariable(name, Variable.read(value)));
        return run;
    }

    /** The same, but it is an error if its hub is not among these rooms. */
    public static Run read(Field field, List<String> rooms) {
        Run run = read(field);
        if (!run.hub.isEmpty()) {
            field.get("hub").name("room", rooms, "");
        }
        return run;
    }

    public static Json words(Set<? extends Enum<?>> constants) {
        return Json.list(constants, constant -> Json.of(Words.of(constant)));
    }

    public static Json ids(Set<Integer> orbs) {
        return Json.list(orbs, id -> Json.of(id));
    }

    public static List<Integer> readIds(Field field) {
        return field.list(id -> id.integer(0, 0, Integer.MAX_VALUE), List.of());
    }
}
