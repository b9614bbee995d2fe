package orbfall.core.race;

import orbfall.core.level.Content;
import orbfall.core.level.Realm;
import orbfall.core.save.RaceRecord;
import orbfall.core.script.HostScripts;
import orbfall.core.session.Session;
import orbfall.core.session.SessionFactory;

/** A built-in room in one world, as it is raced. */
public record Course(String room, String realm) {
    public static final int SEED = 0;

    /** The reverse of {@link #id}. */
    public static Course of(String id) {
        int at = id.lastIndexOf('@');
        return at < 0 ? new Course(id, Realm.MAIN) : new Course(id.substring(0, at), id.substring(at + 1));
    }

    public String id() {
        return RaceRecord.course(room, realm);
    }

    /** The start that everyone has: one seed, a fresh run, the room's own tools, and none of the host's scripts. */
    Session start(Content content) {
        return SessionFactory.ofLevel(content.room(room), room, SEED, realm, content, new HostScripts())
                .start();
    }
}
