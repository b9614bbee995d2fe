package orbfall.core.look;

import java.util.List;
import orbfall.core.json.ColourProperty;

/**
 * What a custom theme can change besides its colours. The library's themes are all {@link #NATURAL}. {@link
 * ThemeReader} describes each field.
 */
public record ThemeStyle(
        Backdrop backdrop,
        Underside underside,
        boolean smooth,
        int checker,
        int lines,
        int edges,
        List<Integer> lava,
        List<Integer> honey,
        int sparks,
        int glints,
        int smoke,
        boolean puffs,
        int exit,
        String music) {
    /** What lies behind and below a room. */
    public enum Backdrop {
        ISLANDS,
        CLOUDS,
        GRID,
        WALLS,
        NONE
    }

    /** How the land ends below. */
    public enum Underside {
        TAPERED,
        FLAT,
        DEEP
    }

    public static final ThemeStyle NATURAL = new ThemeStyle(
            Backdrop.ISLANDS,
            Underside.TAPERED,
            /* smooth= */ false,
            ColourProperty.NONE,
            ColourProperty.NONE,
            ColourProperty.NONE,
            List.of(0xff7818, 0xe02c10),
            List.of(0xffb820, 0xe88808),
            0xffd45e,
            0xfff0a0,
            0xf2ecff,
            /* puffs= */ true,
            0x8cf0ff,
            "");
}
