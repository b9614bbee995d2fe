package orbfall.web.ui;

import orbfall.core.model.StageAction;
import orbfall.core.world.Staging;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;

/** Reports whether a scene is playing, and the banner that a script has put up. */
final class StagingPresenter {
    private static final int BANNER_TICKS = 180;

    /** After this long it has been read, and gives way to a line of dialogue. */
    private static final int LEAST_BANNER_TICKS = 60;

    private final HudView.SceneOverlay view;
    private final ChangeDetector room = new ChangeDetector();
    private final ChangeDetector scene = new ChangeDetector();
    private final ChangeDetector shownBanner = new ChangeDetector();

    /** The tick of the banner that last gave way. */
    private int displacedAt = -1;

    StagingPresenter(HudView.SceneOverlay view) {
        this.view = view;
    }

    void update(World world) {
        Staging staging = world.staging;
        if (room.changes(world, world.restores, 0)) {
            displacedAt = -1;
        }
        if (scene.changes(staging.isScene)) {
            view.showScene(staging.isScene);
        }
        int age = world.run.tick - staging.bannerAt;
        if (world.dialogue.open && age >= LEAST_BANNER_TICKS) {
            displacedAt = staging.bannerAt;
        }
        StageAction.Banner banner = age < BANNER_TICKS && displacedAt != staging.bannerAt ? staging.banner : null;
        if (!shownBanner.changes(banner)) {
            return;
        }
        if (banner == null) {
            view.hideBanner();
        } else {
            view.showBanner(banner.text(), banner.subtitle());
        }
    }
}
