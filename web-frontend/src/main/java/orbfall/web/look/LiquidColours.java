package orbfall.web.look;

import java.util.List;
import orbfall.core.model.HazardType;
import orbfall.core.world.Hazard;
import orbfall.render.Colour;
import org.jspecify.annotations.Nullable;

/**
 * The colours of a water or honey hazard.
 *
 * @param glow above 0 for a thick liquid, which the shader moves slowly and gives a golden foam
 */
public record LiquidColours(int shallows, int deeps, float glow) {
    private static final float HONEY_GLOW = 0.3f;
    private static final float LAVA_GLOW = 0.95f;

    // Water that takes no ice is a hot spring.
    private static final int WARM = 0xffc0e0;
    private static final int WARM_DEEPS = 0xa858c8;

    /** With no hazard, it is the theme's water. */
    public static LiquidColours of(@Nullable Hazard hazard, Palette palette) {
        if (hazard != null && hazard.spec.isLava()) {
            return thick(palette.style().lava(), LAVA_GLOW);
        }
        boolean isHoney = hazard != null && hazard.spec.type() == HazardType.HONEY;
        if (hazard != null && !isHoney && !hazard.spec.ice().forms()) {
            return new LiquidColours(
                    Colour.mix(palette.shallows(), WARM, 0.6f), Colour.mix(palette.deeps(), WARM_DEEPS, 0.7f), 0);
        }
        return isHoney
                ? thick(palette.style().honey(), HONEY_GLOW)
                : new LiquidColours(palette.shallows(), palette.deeps(), 0);
    }

    private static LiquidColours thick(List<Integer> colours, float glow) {
        return new LiquidColours(colours.get(0), colours.get(1), glow);
    }

    public boolean isWater() {
        return glow == 0;
    }

    /** The colour of its drops. */
    public int spray() {
        return Colour.mix(shallows, isWater() ? Colour.WHITE : 0xffe060, isWater() ? 0.85f : 0.4f);
    }
}
