package orbfall.web.screen;

/** Words a number of things for the player. */
final class Plurals {
    private Plurals() {}

    /** "1 orb", "2 orbs". */
    static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
