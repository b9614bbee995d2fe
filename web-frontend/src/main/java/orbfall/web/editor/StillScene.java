package orbfall.web.editor;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.Events;
import orbfall.core.level.Level;
import orbfall.core.level.Placement;
import orbfall.core.model.Animation;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import orbfall.web.scene.ExitMarkers;
import orbfall.web.scene.figure.EntityFigures;
import orbfall.web.scene.hazard.HazardFigures;

/** All that a level places, its waves included, where it is written to be. No rule and no script runs. */
final class StillScene {

    /** Figures ease toward their poses, and have reached them after so many ticks. */
    private static final int SETTLING_TICKS = 60;

    final World world;

    /** In the order of {@link Level#placements}. */
    final List<Entity> placed = new ArrayList<>();

    private final EntityFigures figures;
    private final HazardFigures hazards;
    private final ExitMarkers exits;
    private int now;

    StillScene(Level level, Looks looks, Palette palette) {
        world = new World(level, new Run(0, level.game()), new Events());
        world.entities.admit(world.firstPlayer().entity);
        for (Placement placement : level.placements()) {
            Entity entity = new Entity("#" + placed.size(), placement.model(), placement.at(), 0);
            entity.body.face(placement.facing().x, placement.facing().z);
            placed.add(entity);
            // A misspelt model has no look.
            if (!placement.model().look().isEmpty()) {
                world.entities.admit(entity);
            }
        }
        world.hazards.forEach(hazard -> hazard.lit = true);
        world.run.tick = SETTLING_TICKS;
        figures = new EntityFigures(world, looks, palette);
        hazards = new HazardFigures(world, looks, palette);
        exits = new ExitMarkers(world, looks, palette.style().exit());
    }

    /** Shows one of the placements at a frame of an animation. */
    void pose(int placement, String animation, int frame) {
        Entity entity = placed.get(placement);
        if (!entity.play(animation)) {
            entity.playback.play(Animation.STILL);
        }
        entity.playback.frame = frame;
    }

    void draw(Frame frame) {
        now += SETTLING_TICKS;
        figures.draw(frame, now, 0);
        exits.draw(frame);
        hazards.draw(frame, 1);
    }
}
