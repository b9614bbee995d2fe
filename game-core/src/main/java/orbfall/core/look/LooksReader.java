package orbfall.core.look;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import org.jspecify.annotations.Nullable;

/** Reads the {@code looks} of a game, and checks the names in them. */
@OnDemand(Part.GAMES)
public final class LooksReader {
    public static final int MOST_LOOKS = 2000;
    private static final int MOST_CLIPS = 100;

    /** Bounds the recursion through {@code extends}, since WebAssembly cannot catch a stack overflow. */
    private static final int DEEPEST_INHERITANCE = 16;

    private final LookLibrary library;
    private final Function<Field, String> assets;
    private final Map<String, CustomLook> looks = new LinkedHashMap<>();
    private final Map<String, Field> unread = new LinkedHashMap<>();

    /** Those that are waiting for the look that they extend to be read. */
    private final Set<String> begun = new LinkedHashSet<>();

    /** The names of the library's looks, and of the custom ones. */
    private final Set<String> figures = new LinkedHashSet<>();

    private final Set<String> clipSets;

    /** {@code assets} reads the path of one of the game's files. */
    public LooksReader(LookLibrary library, Function<Field, String> assets) {
        this.assets = assets;
        this.library = library;
        clipSets = new LinkedHashSet<>(library.clipSets());
    }

    /** One that reuses a built-in look's name replaces that, and may extend it. */
    public Map<String, CustomLook> read(Field definitions) {
        unread.putAll(definitions.members());
        if (unread.size() > MOST_LOOKS) {
            throw definitions.fatal(unread.size() + " looks are more than the limit of " + MOST_LOOKS);
        }
        figures.addAll(unread.keySet());
        figures.addAll(library.figures());
        clipSets.addAll(figures);
        List.copyOf(unread.keySet()).forEach(this::define);
        return looks;
    }

    /** The names of all looks, once they have been read. */
    public Set<String> names() {
        return figures;
    }

    private void define(String name) {
        Field field = unread.remove(name);
        if (field == null) {
            return;
        }
        if (name.isEmpty()) {
            throw field.fatal("a look needs a name");
        }
        begun.add(name);
        CustomLook look = read(name, field);
        begun.remove(name);
        looks.put(name, look);
        field.warnUnknown();
    }

    private CustomLook read(String name, Field field) {
        CustomLook base = refer(name, LookSpec.EXTENDS.in(field), "look", figures);
        GltfSpec gltf = GltfSpec.read(name, field, base == null ? null : base.gltf(), assets);
        // A glTF look's clips are its file's, and no tracks.
        Field clips = gltf == null ? LookSpec.CLIPS.in(field) : field.replacedBy(Json.nothing());
        LookSpec spec = LookSpec.read(field, ClipSet.read(clips));
        CustomLook clipsFrom = library.clipSets().contains(spec.clips().base())
                ? null
                : refer(name, ClipSet.baseIn(clips), "set of clips", clipSets);
        LookSpec.SEATS.read(field, seat -> seat.name("look", figures, ""));

        int depth = Math.max(base == null ? 0 : base.depth() + 1, clipsFrom == null ? 0 : clipsFrom.depth() + 1);
        if (depth > DEEPEST_INHERITANCE) {
            throw field.fatal(describeTooDeep());
        }
        int partCount = base == null ? 0 : base.partCount();
        for (PartSpec part : spec.parts()) {
            partCount += part.count();
        }
        if (partCount > LookSpec.MOST_PARTS) {
            field.error(partCount + " parts, with twins and copies, are more than the limit of " + LookSpec.MOST_PARTS);
        }
        if (spec.clips().clips().size() > MOST_CLIPS) {
            clips.error(spec.clips().clips().size() + " clips are more than the limit of " + MOST_CLIPS);
        }
        if (spec.tint() != ColourProperty.NONE && spec.base().isEmpty() && gltf == null) {
            LookSpec.TINT.in(field).warn("this does nothing, as the look extends no other");
        }
        return new CustomLook(name, spec, gltf, base, clipsFrom, depth, partCount);
    }

    /** The custom look that a field names, which is read first. Null for one of the library's, and for none. */
    private @Nullable CustomLook refer(String from, Field field, String what, Set<String> names) {
        String name = field.name(what, names, "");
        boolean isReplaced = library.figures().contains(name);
        if (begun.contains(name) && !(name.equals(from) && isReplaced)) {
            field.error(Words.quote(from) + " and " + Words.quote(name) + " extend each other in a circle");
        } else if (begun.size() > DEEPEST_INHERITANCE + 1) {
            throw field.fatal(describeTooDeep());
        }
        define(name);
        return looks.get(name);
    }

    private static String describeTooDeep() {
        return "looks extend one another more than " + DEEPEST_INHERITANCE + " deep";
    }
}
