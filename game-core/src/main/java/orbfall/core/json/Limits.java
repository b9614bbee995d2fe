package orbfall.core.json;

/**
 * How much a kind of file may hold.
 *
 * @param megabytes counted in bytes, or in characters for what arrives as text
 * @param nesting WebAssembly cannot catch a stack overflow, so depth is checked on the way down
 */
public record Limits(int megabytes, int nesting) {
    /** Those of a level and of a save. */
    public static final Limits USUAL = new Limits(4, 64);

    public int size() {
        return megabytes * 1024 * 1024;
    }

    public void checkSize(int size, Problems problems) {
        if (size > size()) {
            throw problems.fatal(0, "", "the file is larger than the limit of " + megabytes + " MB");
        }
    }

    /** For a file inside another. Only what it holds is counted, since it was written out anew on its way there. */
    public void checkInner(Field file) {
        if (leastSize(file.json(), 1, file) > size()) {
            throw file.fatal("this is larger than the limit of " + megabytes + " MB");
        }
    }

    String tooDeep() {
        return "values are nested deeper than the limit of " + nesting;
    }

    /** No spelling of a value is shorter than this. */
    private int leastSize(Json value, int depth, Field file) {
        if (depth > nesting && (value.type == Json.Type.LIST || value.type == Json.Type.OBJECT)) {
            throw file.fatal(tooDeep());
        }
        int size = value.type == Json.Type.TEXT ? value.text.length() + 2 : 1;
        for (Json item : value.items) {
            size += leastSize(item, depth + 1, file) + 1;
        }
        for (String name : value.members.keySet()) {
            size += name.length() + 4 + leastSize(value.member(name), depth + 1, file);
        }
        return size;
    }
}
