package orbfall.web.look;

/**
 * The part of a figure that is drawn from a glTF file.
 *
 * @param name that of the game's look which the page has read the file for
 */
public record GltfLook(String name, int tint, float tintStrength) {}
