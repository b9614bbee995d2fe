package orbfall.core.save;

import java.util.function.UnaryOperator;
import orbfall.core.level.GameSpec;
import orbfall.core.level.Realm;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.world.Run;

/** Fits progress to a maker's game as it is now, whose rooms may have changed since the progress was made. */
public final class GameUpdate {
    private GameUpdate() {}

    /** Gives each room in a save that has just been read its present id. */
    @OnDemand(Part.GAMES)
    static void followRenames(Save save, GameSpec game) {
        UnaryOperator<String> present = room -> game.renamed().getOrDefault(room, room);
        save.races.renameRooms(present);
        for (SavedGame saved : save.games) {
            if (saved.runs.current != null) {
                rename(saved.runs.current.run(), present);
            }
            for (SavedRun earlier : saved.runs.earlier) {
                rename(earlier.run(), present);
            }
        }
    }

    /**
     * Moves a run out of a room that is gone: to its last hub, or else to the start. It is for a copy that is about to be
     * played, so that merely opening an older version of the game costs the save nothing.
     */
    @OnDemand(Part.GAMES)
    public static void leaveRemovedRooms(Run run, GameSpec game) {
        if (!game.rooms().containsKey(run.hub)) {
            run.hub = "";
            run.hubRealm = Realm.MAIN;
        }
        if (!game.rooms().containsKey(run.room)) {
            run.room = run.hub;
            run.realm = run.hubRealm;
        }
    }

    private static void rename(Run run, UnaryOperator<String> present) {
        run.room = present.apply(run.room);
        run.hub = present.apply(run.hub);
    }
}
