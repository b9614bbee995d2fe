package orbfall.web.editor;

import orbfall.core.level.Level;
import orbfall.render.Frame;
import orbfall.render.Quality;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import orbfall.web.scene.land.EditedLand;

/** The picture of a room through all its edits, for as long as it keeps its theme. */
final class RoomPicture {

    private final Looks looks;
    private final Quality quality;
    private final Palette palette;
    private StillScene scene;
    private EditedLand land;

    RoomPicture(Level level, Looks looks, Quality quality) {
        this.looks = looks;
        this.quality = quality;
        looks.use(level.game().art());
        palette = looks.palette(level.theme());
        scene = new StillScene(level, looks, palette);
        land = new EditedLand(scene.world, looks, palette, quality);
    }

    StillScene scene() {
        return scene;
    }

    /** Moves on to the room as it is after an edit. Returns false if it has other colours, and needs a new picture. */
    @SuppressWarnings("ReferenceEquality") // A game is read anew only when it has changed.
    boolean follow(Level edited) {
        Level shown = scene.world.level;
        if (edited.game() != shown.game() || !edited.theme().equals(shown.theme())) {
            return false;
        }
        scene = new StillScene(edited, looks, palette);
        if (!land.follow(scene.world)) {
            land.discard();
            land = new EditedLand(scene.world, looks, palette, quality);
        }
        return true;
    }

    /** Fills a frame whose camera has been aimed. Returns false if some of the land is left for another. */
    boolean compose(Frame frame) {
        frame.clear();
        frame.quality = quality;
        frame.atmosphere = palette.climate().atmosphere();
        scene.draw(frame);
        return land.draw(frame);
    }

    void discard() {
        land.discard();
    }
}
