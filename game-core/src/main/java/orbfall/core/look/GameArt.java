package orbfall.core.look;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** A game's own looks and themes, by name. */
public record GameArt(Map<String, CustomLook> looks, Map<String, ThemeSpec> themes) {
    public static final GameArt NONE = new GameArt(Map.of(), Map.of());

    /** The library has a song of this name, and one for each theme. */
    public static final String BOSS_SONG = "boss";

    /** {@code music} names the game's own pieces, {@code content} gives the text of one of the library's files, and {@code assets} reads a path of the game's. */
    @OnDemand(Part.GAMES)
    public static GameArt read(
            Field looks,
            Field themes,
            Set<String> music,
            UnaryOperator<String> content,
            Function<Field, String> assets) {
        LookLibrary library = LookLibrary.read(content);
        LooksReader reader = new LooksReader(library, assets);
        Map<String, CustomLook> ownLooks = reader.read(looks);
        Set<String> songs = new LinkedHashSet<>(library.themes().keySet());
        songs.add(BOSS_SONG);
        songs.addAll(music);
        ThemeReader.Names names = new ThemeReader.Names(library.themes(), reader.names(), ownLooks, songs);
        return new GameArt(ownLooks, new ThemeReader().read(themes, names));
    }

    /** The looks that are drawn from a file, for the page to read. */
    public Json gltfLooks() {
        Json list = Json.list();
        for (CustomLook look : looks.values()) {
            GltfSpec gltf = look.gltf();
            if (gltf != null) {
                list.add(gltf.toJson());
            }
        }
        return list;
    }

    /** The name of what plays in a theme's rooms. Empty for silence. */
    public String musicOf(String theme) {
        ThemeSpec own = themes.get(theme);
        return own == null ? theme : own.style().music();
    }
}
