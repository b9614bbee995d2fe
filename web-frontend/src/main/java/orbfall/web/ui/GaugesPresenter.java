package orbfall.web.ui;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.Variable;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.GaugesView;

/** Reports the amounts that a custom game's HUD counts. */
@OnDemand(Part.GAMES)
final class GaugesPresenter {
    private final GaugesView view;
    private final ChangeDetector health = new ChangeDetector();
    private final ChangeDetector counts = new ChangeDetector();
    private final ChangeDetector orbs = new ChangeDetector();
    private final ChangeDetector seconds = new ChangeDetector();
    private final Double unset = 0.0;

    /** By gauge: its variable, or empty, and the value that it shows. */
    private final List<String> variables = new ArrayList<>();

    private final List<ChangeDetector> values = new ArrayList<>();

    GaugesPresenter(GaugesView view) {
        this.view = view;
        for (int i = 0; i < view.getCount(); i++) {
            variables.add(view.variableOf(i));
            values.add(new ChangeDetector());
        }
    }

    void update(World world) {
        Run run = world.run;
        int left = world.firstPlayer().entity.vitals.health;
        if (health.changes(run, left, world.gifts.fullHealth())) {
            view.showHealth(left, world.gifts.fullHealth());
        }
        boolean hasNewOrbs = orbs.changes(run, run.orbs.size(), 0);
        if (counts.changes(run, run.lives, run.coins) || hasNewOrbs) {
            view.showCounts(run.lives, run.coins, run.orbs.size());
        }
        if (seconds.changes(run, run.playedTicks / Simulation.TICKS_PER_SECOND, 0)) {
            view.showTime(run.playedTicks);
        }
        for (int i = 0; i < variables.size(); i++) {
            Object value = run.variables.getOrDefault(variables.get(i), unset);
            if (!variables.get(i).isEmpty() && values.get(i).changes(value)) {
                view.showVariable(i, Variable.toJson(value).toString());
            }
        }
    }
}
