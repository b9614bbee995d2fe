package orbfall.core.json;

/** Something that a reader made, and the field that it came from, for the checks that need the whole file. */
public record SourcedValue(Object value, Field field) {}
