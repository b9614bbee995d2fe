package orbfall.core.json;

/**
 * The header that every stored file begins with.
 *
 * @param version the newest version that this build reads, and the one it writes
 */
public record FileFormat(String name, int version) {
    public Json header() {
        return Json.object().put("format", name).put("version", version);
    }

    /** Throws if the file is of another kind or from a later release: reading on would only give misleading errors. */
    public void check(Field root) {
        if (!root.is(Json.Type.OBJECT)) {
            throw root.fatal("expected an object that begins " + header());
        }
        Field format = root.require("format");
        if (!Words.lower(format.text(name)).equals(name)) {
            throw format.fatal("expected " + Words.quote(name) + ", but found " + Words.quote(format.text("")));
        }
        Field given = root.require("version");
        if (given.integer(version, 1, Integer.MAX_VALUE) > version) {
            throw given.fatal("this file is from a newer Orbfall; this one reads up to version " + version);
        }
    }
}
