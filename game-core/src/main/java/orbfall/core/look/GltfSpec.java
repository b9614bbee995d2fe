package orbfall.core.look;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.model.SchemaType;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a look that is drawn from a glTF file, with those that it inherits. The page reads the file.
 *
 * @param name that of the look
 * @param turn in degrees
 * @param clips the name of one of the file's clips, by animation
 */
public record GltfSpec(
        String name, String path, double scale, double turn, Map<String, String> clips, List<String> hide) {
    @Description(value = "The path of a `.glb` or `.gltf` file to draw.", see = "gltf.md")
    public static final TextProperty GLTF = Property.text("gltf", "");

    @Description(
            value = "With `gltf`: its size, where 1 fits it to its model's `size`.",
            see = "gltf.md#size-and-facing")
    static final NumberProperty SCALE = Property.number("scale", 1, 0.01, 100);

    @Description("With `gltf`: degrees to turn it by, anticlockwise from above, if its front is not toward +z.")
    static final NumberProperty TURN = Property.number("turn", 0, -360, 360);

    @Description("With `gltf`: the names of nodes to leave out, with all below them.")
    @SchemaType(SchemaType.Form.TEXTS)
    static final Property<List<String>> HIDE = Property.of("hide");

    /**
     * Null if neither the look nor the one that it extends has a file.
     *
     * @param assets reads the path of one of the game's files
     */
    static @Nullable GltfSpec read(
            String name, Field look, @Nullable GltfSpec inherited, Function<Field, String> assets) {
        Field file = GLTF.in(look);
        if (!file.isPresent() && inherited == null) {
            return null;
        }
        Field clips = LookSpec.CLIPS.in(look);
        GltfSpec base = file.isPresent() || inherited == null
                ? new GltfSpec(name, assets.apply(file), SCALE.fallback, TURN.fallback, Map.of(), List.of())
                : inherited;
        Map<String, String> chosen = new LinkedHashMap<>(base.clips);
        clips.members().forEach((animation, clip) -> chosen.put(animation, clip.text("")));
        return look.track(new GltfSpec(
                name,
                base.path,
                SCALE.read(look, base.scale),
                TURN.read(look, base.turn),
                chosen,
                HIDE.in(look).texts(base.hide)));
    }

    /** As {@code GltfSpec} in {@code gltf/figure.js} has it. */
    public Json toJson() {
        Json chosen = Json.object();
        clips.forEach(chosen::put);
        return Json.object()
                .put("name", name)
                .put("gltf", path)
                .put("scale", scale)
                .put("turn", turn)
                .put("clips", chosen)
                .put("hide", Json.list(hide, Json::of));
    }
}
