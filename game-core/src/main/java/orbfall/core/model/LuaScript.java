package orbfall.core.model;

/**
 * One of the scripts in a game's or a level's {@code lua}.
 *
 * @param name what a {@code call} knows it by
 * @param file the path that its source came from; empty if it is written in place
 */
public record LuaScript(String name, String file, String source, LuaEngine.Program program) {}
