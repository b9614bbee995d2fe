package orbfall.core.look;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.GradientProperty;
import orbfall.core.json.Includes;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Problems;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.SchemaType;

/** Reads the {@code themes} of a game. Its properties are not static, so that they load on demand too. */
@OnDemand(Part.GAMES)
@Includes({SkySpec.class, LandSpec.class, FloraSpec.class})
public final class ThemeReader {
    public static final int MOST_THEMES = 1000;

    /** Bounds the recursion through {@code extends}, since WebAssembly cannot catch a stack overflow. */
    private static final int DEEPEST_INHERITANCE = 16;

    /** The sine of the lowest that the sun may stand. Shadows have no end below it. */
    private static final float LOWEST_SUN = 0.1f;

    @Description("A theme to start from. Each field replaces its own. A built-in theme's music is not inherited.")
    @SchemaType(SchemaType.Form.THEME_NAME)
    private final TextProperty parent = Property.text("extends", "");

    @Description(
            value =
                    "What plays in its rooms: [the game's own music](game-sounds.md#music), `boss`, or a built-in theme's name for its song.",
            byDefault = "silence")
    @SchemaType(SchemaType.Form.MUSIC_NAME)
    private final TextProperty music = Property.text("music", "");

    @Description(
            "What lies behind and below the room: far islands among clouds, only clouds, a glowing grid, or walls.")
    private final ChoiceProperty<ThemeStyle.Backdrop> backdrop =
            Property.choice("backdrop", ThemeStyle.Backdrop.values(), ThemeStyle.NATURAL.backdrop());

    @Description("How the land ends below: as a floating island, as a slab, or far down, like a tower.")
    private final ChoiceProperty<ThemeStyle.Underside> underside =
            Property.choice("underside", ThemeStyle.Underside.values(), ThemeStyle.NATURAL.underside());

    @Description("Tiles are plain boxes, in place of turf over rough blocks.")
    private final FlagProperty smooth = Property.flag("smooth", false);

    @Description("The colour of every second tile of ground, as on a chessboard.")
    private final ColourProperty checker = new ColourProperty("checker", ColourProperty.NONE);

    @Description("Draws glowing lines of this colour between the tiles.")
    private final ColourProperty lines = new ColourProperty("lines", ColourProperty.NONE);

    @Description("Draws a glowing line of this colour along each ledge.")
    private final ColourProperty edges = new ColourProperty("edges", ColourProperty.NONE);

    @Description("Lava, where it is shallow and where it is deep.")
    private final GradientProperty lava = new GradientProperty("lava", ThemeStyle.NATURAL.lava());

    @Description("Honey, likewise.")
    private final GradientProperty honey = new GradientProperty("honey", ThemeStyle.NATURAL.honey());

    @Description("The sparks of a blow, a respawn and a celebration.")
    private final ColourProperty sparks = new ColourProperty("sparks", ThemeStyle.NATURAL.sparks());

    @Description("The twinkle of a pickup.")
    private final ColourProperty glints = new ColourProperty("glints", ThemeStyle.NATURAL.glints());

    @Description("The smoke in which things appear and vanish.")
    private final ColourProperty smoke = new ColourProperty("smoke", ThemeStyle.NATURAL.smoke());

    @Description("Smoke, dust and flames are solid puffs, as in a cartoon. If not, they are soft lights.")
    private final FlagProperty puffs = Property.flag("puffs", true);

    @Description("The ring and the light of an open exit.")
    private final ColourProperty exit = new ColourProperty("exit", ThemeStyle.NATURAL.exit());

    /** The names that a theme may use. */
    public record Names(
            Map<String, Field> builtIn, Set<String> looks, Map<String, CustomLook> ownLooks, Set<String> music) {}

    private final Map<String, ThemeSpec> themes = new LinkedHashMap<>();

    /** Each theme's fields with those that it inherits, for another that extends it. */
    private final Map<String, Map<String, Json>> wholeFields = new LinkedHashMap<>();

    private final Map<String, Field> unread = new LinkedHashMap<>();
    private final Set<String> themeNames = new LinkedHashSet<>();

    /** Those that are waiting for the theme that they extend to be read. */
    private final Set<String> begun = new LinkedHashSet<>();

    /** One that reuses a built-in theme's name replaces that, and may extend it. */
    public Map<String, ThemeSpec> read(Field definitions, Names names) {
        unread.putAll(definitions.members());
        if (unread.size() > MOST_THEMES) {
            throw definitions.fatal(unread.size() + " themes are more than the limit of " + MOST_THEMES);
        }
        themeNames.addAll(unread.keySet());
        themeNames.addAll(names.builtIn().keySet());
        List.copyOf(unread.keySet()).forEach(name -> define(name, names));
        return themes;
    }

    private void define(String name, Names names) {
        Field field = unread.remove(name);
        if (field == null) {
            return;
        }
        if (name.isEmpty()) {
            throw field.fatal("a theme needs a name");
        }
        begun.add(name);
        Map<String, Json> written = inherited(name, parent.in(field), names);
        begun.remove(name);

        // Its own fields are read by themselves first, so that a mistake is reported once, and where it was made.
        check(field, names);
        field.members().forEach((key, member) -> written.put(key, member.json()));
        written.keySet().retainAll(field.asked());
        Json whole = Json.object();
        written.forEach(whole::put);
        wholeFields.put(name, written);
        themes.put(name, theme(Field.root(whole, new Problems(name))));
    }

    private Map<String, Json> inherited(String from, Field field, Names names) {
        String name = field.word("theme", themeNames, "");
        Field builtIn = names.builtIn().get(name);
        boolean isReplaced = builtIn != null;
        if (begun.contains(name) && !(name.equals(from) && isReplaced)) {
            field.error(Words.quote(from) + " and " + Words.quote(name) + " extend each other in a circle");
        } else if (begun.size() > DEEPEST_INHERITANCE + 1) {
            throw field.fatal("themes extend one another more than " + DEEPEST_INHERITANCE + " deep");
        }
        define(name, names);
        Map<String, Json> written = new LinkedHashMap<>();
        Map<String, Json> custom = wholeFields.get(name);
        if (custom != null) {
            written.putAll(custom);
        } else if (builtIn != null) {
            builtIn.members().forEach((key, member) -> written.put(key, member.json()));
        }
        return written;
    }

    private void check(Field field, Names names) {
        ThemeSpec theme = theme(field);
        music.in(field).name("music", names.music(), "");
        for (ListProperty<String> scenery : List.of(FloraSpec.LITTER, FloraSpec.HANGING, FloraSpec.SKYLINE)) {
            scenery.read(field, look -> checkScenery(look, names));
        }
        boolean isSunUp = theme.sky().toSun().y() >= LOWEST_SUN;
        if (!isSunUp) {
            SkySpec.TO_SUN
                    .in(field)
                    .error("the sun is too low: its y must be at least a tenth of this vector's length");
        }
    }

    private ThemeSpec theme(Field field) {
        parent.in(field);
        return ThemeSpec.read(
                field,
                new ThemeStyle(
                        backdrop.read(field),
                        underside.read(field),
                        smooth.read(field),
                        checker.read(field),
                        lines.read(field),
                        edges.read(field),
                        lava.read(field),
                        honey.read(field),
                        sparks.read(field),
                        glints.read(field),
                        smoke.read(field),
                        puffs.read(field),
                        exit.read(field),
                        music.read(field)));
    }

    /** Scenery is merged into the land's meshes, which only parts can be. */
    private static String checkScenery(Field field, Names names) {
        String name = field.name("look", names.looks(), "");
        CustomLook own = names.ownLooks().get(name);
        if (own != null && own.gltf() != null) {
            field.error("a theme cannot strew a glTF look. Give it to a model, and place that in the room");
        }
        return name;
    }
}
