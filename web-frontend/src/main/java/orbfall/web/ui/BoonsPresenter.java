package orbfall.web.ui;

import orbfall.core.model.Choice;
import orbfall.core.world.Dialogue;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;

/** Reports the boons that a Brawl holds, and those that it offers. */
final class BoonsPresenter {
    private final HudView hud;
    private final ChangeDetector held = new ChangeDetector();

    /** True at first, as an earlier presenter may have left boons in view. */
    private boolean hasShown = true;

    BoonsPresenter(HudView hud) {
        this.hud = hud;
    }

    /** A boon is a flag, so while the flags are as many, in the same world, so are the boons. */
    void update(World world) {
        boolean isOnCircuit = world.level.isOnCircuit();
        if (!(isOnCircuit || hasShown) || !held.changes(world, world.run.flags.size(), world.restores)) {
            return;
        }
        HudView.Boons view = hud.getBoons();
        if (view != null) {
            StringBuilder ids = new StringBuilder();
            for (String id : world.run.boons()) {
                ids.append(id).append(' ');
            }
            view.showHeld(ids.toString());
            hasShown = isOnCircuit;
        }
    }

    void showOffer(Dialogue.Line offer) {
        HudView.Boons view = hud.getBoons();
        if (view != null) {
            StringBuilder ids = new StringBuilder();
            for (Choice choice : offer.choices()) {
                ids.append(choice.text()).append(' ');
            }
            view.showOffer(ids.toString());
        }
    }
}
