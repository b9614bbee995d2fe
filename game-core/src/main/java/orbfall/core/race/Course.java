package orbfall.core.race;

import java.util.List;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.level.Realm;
import orbfall.core.save.RaceRecord;
import orbfall.core.script.HostScripts;
import orbfall.core.session.Session;

/** A built-in room in one world, as it is raced. */
public record Course(String room, Realm realm) {
    private static final int SEED = 0;

    /** The id is as {@link #id} gives it. */
    public static Course of(String id) {
        List<String> parts = Words.split(id, "@");
        int realm = parts.size() == 1 ? 0 : Words.ofAll(Realm.values()).indexOf(parts.get(1));
        return new Course(parts.get(0), Realm.values()[realm]);
    }

    public String id() {
        return RaceRecord.course(room, realm);
    }

    /** The start that everyone has: one seed, a fresh run, the room's own tools, and none of the host's scripts. */
    Session start(Content content) {
        return Session.ofLevel(content.room(room), room, SEED, realm, content, new HostScripts())
                .start();
    }
}
