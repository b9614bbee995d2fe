package orbfall.web.ui;

import orbfall.core.model.StageAction;
import orbfall.core.world.Staging;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;

/** Reports whether a scene is playing, and the banner that a script has put up. */
final class StagingPresenter {
    private static final int BANNER_TICKS = 180;

    private final HudView.SceneOverlay view;
    private final ChangeDetector scene = new ChangeDetector();
    private final ChangeDetector shownBanner = new ChangeDetector();

    StagingPresenter(HudView.SceneOverlay view) {
        this.view = view;
    }

    void update(World world) {
        Staging staging = world.staging;
        if (scene.changes(staging.isScene)) {
            view.showScene(staging.isScene);
        }
        StageAction.Banner banner = world.run.tick - staging.bannerAt < BANNER_TICKS ? staging.banner : null;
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
