package orbfall.core.presentation;

import java.util.List;
import java.util.function.Consumer;
import orbfall.core.json.Field;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks the fields that name an image of the game's, or a drawing in {@code ui/screens/later/art.html}. */
@OnDemand(Part.GAMES)
final class Pictures {
    /** The drawings of faces, and of what stands on an island. */
    static final String DRAWINGS = "face-wick face-rime face-tuck face-tallow face-flit face-crumb face-noggin"
            + " face-warden face-pyramid face-frozen_vault face-lava_lake face-spider_lair face-abyss face-wizards_den"
            + " land-floating_island land-pyramid land-frozen_vault land-lava_lake land-sand_cave land-magical_temple"
            + " land-spider_lair land-abyss land-works land-snow_chasm land-wizards_den land-great_chest land-west"
            + " land-east land-lighthouse";

    private final Consumer<Field> asset;

    Pictures(Consumer<Field> asset) {
        this.asset = asset;
    }

    void checkFile(Field image) {
        asset.accept(image);
    }

    void checkFace(Field image) {
        checkFileOrDrawing(image, "face-");
    }

    void checkIsland(Field image) {
        checkFileOrDrawing(image, "land-");
    }

    private void checkFileOrDrawing(Field image, String kind) {
        String name = image.json().text;
        if (name.contains(".") || !(name.startsWith("face-") || name.startsWith("land-"))) {
            checkFile(image);
        } else {
            List<String> drawings = Words.split(DRAWINGS, " ");
            drawings.removeIf(drawing -> !drawing.startsWith(kind));
            image.name("drawing", drawings, "");
        }
    }
}
