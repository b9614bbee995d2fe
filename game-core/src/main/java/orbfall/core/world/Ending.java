package orbfall.core.world;

import orbfall.core.level.Realm;

/** How a run ends. It is the first of these that fits. */
public enum Ending {
    /** With any false orb. */
    COUNTERFEIT,
    /** With all the orbs of all three worlds. */
    RADIANT,
    /** With the main world's twelve. */
    RESTORED,
    /** With too few. */
    DIM;

    public static Ending of(Run run) {
        if (!run.falseOrbs.isEmpty()) {
            return COUNTERFEIT;
        } else if (!hasAll(run, Realm.MAIN)) {
            return DIM;
        }
        return hasAll(run, Realm.WEST) && hasAll(run, Realm.EAST) ? RADIANT : RESTORED;
    }

    private static boolean hasAll(Run run, Realm realm) {
        for (int baseId = 0; baseId < Realm.ORBS; baseId++) {
            if (!run.orbs.contains(baseId + realm.orbOffset)) {
                return false;
            }
        }
        return true;
    }
}
