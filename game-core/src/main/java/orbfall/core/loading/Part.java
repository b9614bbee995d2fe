package orbfall.core.loading;

/** The parts of the WebAssembly module that follow the main one. Each needs those before it. */
public enum Part {
    /** Comes behind the first frame, and before the element is ready. */
    REST,
    /** Comes when one of its features is first asked for. */
    EXTRAS,
    /** Comes only for a maker's game. */
    GAMES,
    /** Comes only for a game or a level that has {@code lua}, with the interpreter's own module. */
    LUA
}
