package orbfall.core.look;

import orbfall.core.json.Field;

/** A room's colours, light, plants, weather and music. It changes no rule. */
public record ThemeSpec(SkySpec sky, LandSpec land, FloraSpec flora, ThemeStyle style) {
    /** Reads one of the library's. */
    public static ThemeSpec read(Field field) {
        return read(field, ThemeStyle.NATURAL);
    }

    static ThemeSpec read(Field field, ThemeStyle style) {
        ThemeSpec theme = new ThemeSpec(SkySpec.read(field), LandSpec.read(field), FloraSpec.read(field), style);
        field.warnUnknown();
        return theme;
    }
}
