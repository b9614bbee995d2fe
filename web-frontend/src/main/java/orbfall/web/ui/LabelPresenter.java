package orbfall.web.ui;

import orbfall.core.json.Words;
import orbfall.core.level.Exit;
import orbfall.core.math.Scalars;
import orbfall.core.model.Loadout;
import orbfall.core.orb.Orbs;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;
import org.joml.Vector3dc;

/** Chooses the one label that shows: that of the nearest entity or exit that has something to say. */
final class LabelPresenter {
    /** How near a player must be to read a label. */
    private static final double READING_RANGE = 2.3;

    /** An exit is read from this much farther off, so that it need not be stepped into. */
    private static final double EXIT_RADIUS = 1;

    private final HudView.WorldLabels view;
    private final ChangeDetector label = new ChangeDetector();

    LabelPresenter(HudView.WorldLabels view) {
        this.view = view;
    }

    void update(World world) {
        Run run = world.run;
        double shortest = READING_RANGE;
        Entity thing = null;
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            Vector3dc at = entity.position();
            double distance = hasLabel(entity, run) ? at.distance(readerOf(world, at)) : shortest;
            if (distance < shortest) {
                thing = entity;
                shortest = distance;
            }
        }
        Exit gate = null;
        for (int i = 0; i < world.level.exits().size(); i++) {
            Exit exit = world.level.exits().get(i);
            double distance = exit.label().isEmpty()
                    ? shortest
                    : Scalars.flatDistance(
                                    exit.box().centre(),
                                    readerOf(world, exit.box().centre()))
                            - EXIT_RADIUS;
            if (distance < shortest) {
                gate = exit;
                shortest = distance;
            }
        }

        // An entity's model may change, and its label with it.
        Object subject = gate != null || thing == null ? gate : thing.model;
        if (!label.changes(subject, run.orbs.size(), run.tools.size())) {
            return;
        }
        if (gate != null) {
            showExit(gate, run);
        } else if (thing != null && Orbs.isBlank(run, thing)) {
            view.showBlankOrb(run.falseOrbs.contains(thing.orbId));
        } else {
            view.showLabel(thing == null ? "" : thing.model.label());
        }
    }

    private static Vector3dc readerOf(World world, Vector3dc label) {
        return world.players.nearest(label).entity.position();
    }

    /** A ware whose orb has counted already is sold out, and says nothing. */
    private static boolean hasLabel(Entity entity, Run run) {
        boolean hasWords =
                Orbs.isBlank(run, entity) || (!entity.model.label().isEmpty() && !run.orbs.contains(entity.orbId));
        return hasWords && entity.isAlive() && entity.isPresent();
    }

    private void showExit(Exit exit, Run run) {
        StringBuilder toolsNeeded = new StringBuilder();
        for (Loadout.Tool tool : exit.tools()) {
            if (!run.tools.contains(tool)) {
                toolsNeeded.append(Words.of(tool)).append(' ');
            }
        }
        String orb =
                run.falseOrbs.contains(exit.orbId()) ? "false" : run.orbs.contains(exit.orbId()) ? "true" : "missing";
        view.showExit(exit.label(), run.orbs.size() < exit.orbs() ? exit.orbs() : 0, toolsNeeded.toString(), orb);
    }
}
