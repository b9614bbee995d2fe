package orbfall.core.presentation;

import java.util.function.Consumer;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Decimals;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Json;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.WordProperty;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks a game's {@code style}. {@code ui/custom/palette.js} and {@code style.js} have the same defaults and names. */
@OnDemand(Part.GAMES)
public final class StyleReader {
    private static final String SYSTEM_FONTS = "sans serif mono";

    @Description("The background of menus and dialogue.")
    final ColourProperty panel = new ColourProperty("panel", 0x1c2028);

    @Description(value = "The text on a panel.", byDefault = "near white or near black")
    final ColourProperty text = new ColourProperty("text", ColourProperty.NONE);

    @Description("The main button, headings, bars and the focus.")
    final ColourProperty accent = new ColourProperty("accent", 0x6cb4ff);

    @Description(value = "Behind the title, the map, an ending and the credits.", byDefault = "a shade of the panel")
    final ColourProperty backdrop = new ColourProperty("backdrop", ColourProperty.NONE);

    @Description("Hearts, and the bars of health.")
    final ColourProperty health = new ColourProperty("health", 0xf2545b);

    @Description("Of panels, buttons and bars.")
    final WordProperty corners = new WordProperty("corners", "soft square round");

    @Description("Of panels and buttons. With `glow`, headings glow too.")
    final WordProperty border = new WordProperty("border", "line none thick double glow");

    @Description(value = "A font file, or `sans`, `serif` or `mono`.", byDefault = "`sans`")
    final TextProperty textFont = Property.text("textFont", "");

    @Description(value = "The same, for the title, headings, buttons and numbers.", byDefault = "`textFont`")
    final TextProperty headingFont = Property.text("headingFont", "");

    @Description("Whether those are in spaced capitals.")
    final FlagProperty capitals = Property.flag("capitals", false);

    @Description("Whether images are enlarged without smoothing.")
    final FlagProperty pixelArt = Property.flag("pixelArt", false);

    void check(Field style, Consumer<Field> asset) {
        warnIfUnreadable(text.read(style), panel.read(style), text.in(style));
        accent.read(style);
        backdrop.read(style);
        health.read(style);
        corners.read(style);
        border.read(style);
        checkFont(textFont.in(style), asset);
        checkFont(headingFont.in(style), asset);
        capitals.read(style);
        pixelArt.read(style);
        style.warnUnknown();
    }

    /** Every other colour of text is worked out, and can be read. */
    private static void warnIfUnreadable(int text, int panel, Field field) {
        double contrast = text == ColourProperty.NONE ? Contrast.READABLE : Contrast.between(text, panel);
        if (contrast < Contrast.READABLE) {
            field.warn(
                    "is hard to read on the panel: the contrast is " + Decimals.format(Math.floor(contrast * 10) / 10)
                            + " to 1, and text needs 4.5. Leave it out to have one chosen");
        }
    }

    private static void checkFont(Field font, Consumer<Field> asset) {
        String name = font.json().text;
        if (name.contains(".") || name.contains(":") || !font.is(Json.Type.TEXT)) {
            asset.accept(font);
        } else if (!Words.split(SYSTEM_FONTS, " ").contains(Words.lower(name))) {
            font.error(Words.quote(name) + " is not \"sans\", \"serif\" or \"mono\". Any other font is a file of the"
                    + " game's, such as \"fonts/title.woff2\"");
        }
    }
}
