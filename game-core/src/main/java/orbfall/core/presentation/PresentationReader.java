package orbfall.core.presentation;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.TextUse;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.KnownNames;
import orbfall.core.model.SchemaType;

/** Checks the fields of a game that only the HUD and the screens use. */
@OnDemand(Part.GAMES)
public final class PresentationReader {
    /** Those that a game may lack, parted by spaces. */
    public static final String CONTROLS = "jump strike use icicle shield boomerang";

    @Description("A line under the title on the title screen.")
    final TextProperty tagline = Property.shown("tagline");

    @Description(value = "An image that stands for the title.", byDefault = "the title in type")
    final TextProperty logo = Property.text("logo", "");

    @Description("An image that fills the poster and the title screen.")
    final TextProperty poster = Property.text("poster", "");

    @Description("A square image, for the browser's tab on the page that `pack` writes.")
    final TextProperty icon = Property.text("icon", "");

    @Description(value = "The colours, shapes and fonts of the HUD and the screens.", see = "presentation.md#style")
    final Property<StyleReader> style = Property.of("style");

    @Description(value = "What the HUD counts.", see = "presentation.md#the-hud")
    final Property<HudReader> hud = Property.of("hud");

    @Description(value = "The buttons that hints, touch and the settings offer.", see = "presentation.md#controls")
    @SchemaType(SchemaType.Form.CONTROL_NAME)
    final ListProperty<String> controls = Property.list("controls", List.of("jump", "strike"));

    @Description(value = "Its own wording of the engine's strings.", see = "presentation.md#words")
    @SchemaType(SchemaType.Form.WORDINGS)
    public final Property<Json> words = Property.of("words");

    @Description("The names of its orbs, in the order of their ids.")
    final ListProperty<String> orbs = Property.list("orbs");

    @Description(value = "Its map. Without one, no menu offers a map.", see = "presentation.md#the-map")
    final Property<GameMapReader> map = Property.of("map");

    @Description(value = "The sections of its credits.", see = "presentation.md#endings-and-credits")
    final ListProperty<CreditsSectionReader> credits = Property.limitedList("credits", 50);

    /**
     * Reports the mistakes in these fields of a game.
     *
     * @param asset checks a field that names one of the game's files
     * @param rooms the ids of the game's rooms
     */
    public void check(Field game, Consumer<Field> asset, Collection<String> rooms, KnownNames names) {
        tagline.read(game);
        asset.accept(logo.in(game));
        asset.accept(poster.in(game));
        asset.accept(icon.in(game));
        new StyleReader().check(style.in(game), asset);
        new HudReader().check(hud.in(game), asset);
        for (Field control : controls.in(game).items()) {
            control.word("control", Words.split(CONTROLS, " "), "");
        }
        words.in(game).members().values().forEach(PresentationReader::checkWording);
        orbs.in(game).items().forEach(PresentationReader::checkShown);
        Pictures pictures = new Pictures(asset);
        if (map.isIn(game)) {
            new GameMapReader().check(map.in(game), pictures, rooms, names);
        }
        for (Field section : credits.in(game).items(credits.limit, "sections")) {
            new CreditsSectionReader().check(section, pictures);
        }
    }

    /** A language file translates a wording with plural forms by its "other". */
    private static void checkWording(Field wording) {
        if (!wording.is(Json.Type.OBJECT)) {
            checkShown(wording);
            return;
        }
        wording.require("other").track(TextUse.SHOWN);
        wording.members().values().forEach(form -> form.text(""));
    }

    private static void checkShown(Field text) {
        text.track(TextUse.SHOWN);
        text.text("");
    }
}
