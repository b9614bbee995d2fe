package orbfall.web.ui;

import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;

/** Reports the player's hearts, lives, coins, orbs and weapon. */
final class StatusPresenter {
    private final HudView.StatusBar view;
    private final ChangeDetector level = new ChangeDetector();
    private final ChangeDetector hearts = new ChangeDetector();
    private final ChangeDetector counts = new ChangeDetector();
    private final ChangeDetector orbs = new ChangeDetector();
    private final ChangeDetector weapon = new ChangeDetector();

    StatusPresenter(HudView.StatusBar view) {
        this.view = view;
    }

    void observe(World world, Event event) {
        Entity ware = event.type == EventType.DEFLECTED ? world.entities.find(event.entity) : null;
        if (ware != null && ware.model.loot().price() > world.run.coins) {
            view.refusePurchase();
        }
    }

    void update(World world) {
        Run run = world.run;
        Entity player = world.firstPlayer().entity;
        if (level.changes(world.level)) {
            view.setLoneLevel(!world.level.game().rooms().containsKey(world.level.id()));
        }
        if (hearts.changes(run, player.vitals.health, world.gifts.fullHealth())) {
            view.showHearts(player.vitals.health, world.gifts.fullHealth());
        }
        if (counts.changes(run, run.lives, run.coins)) {
            view.showLives(run.lives);
            view.showCoins(run.coins);
        }
        if (orbs.changes(run, run.orbs.size(), run.falseOrbs.size())) {
            view.showOrbs(run.orbs.size(), run.falseOrbs.size());
        }
        Entity held = player.weapon();
        int blows = held == null ? 0 : held.vitals.health;
        if (weapon.changes(held, blows, 0)) {
            view.showWeapon(held == null ? "" : held.model.name(), blows);
        }
    }
}
