package orbfall.build.wasm;

/** Runs in the browser, for the code that {@link EnumConstantsPlugin} writes. */
public final class EnumNames {
    static final char SEPARATOR = ' ';

    private EnumNames() {}

    /** One of some names, each of which has the separator after it. */
    public static String at(String names, int ordinal) {
        int start = 0;
        for (int passed = 0; passed < ordinal; passed++) {
            start = names.indexOf(SEPARATOR, start) + 1;
        }
        return names.substring(start, names.indexOf(SEPARATOR, start));
    }
}
