package orbfall.core.wave;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Placement;
import orbfall.core.level.Wave;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.math.Box;
import orbfall.core.model.Kind;
import orbfall.core.world.Entity;
import orbfall.core.world.RoomProgress;
import orbfall.core.world.World;

/** Brings in a room's waves, one after another. */
public final class Waves {
    private final World world;
    private final RoomProgress progress;

    public Waves(World world) {
        this.world = world;
        progress = world.progress;
    }

    public void tick() {
        if (progress.wavesCleared >= world.level.waves().size()) {
            return;
        }
        Wave wave = world.level.waves().get(progress.wavesCleared);
        if (progress.wave == null && !wave.flag().isEmpty() && world.run.allows(wave.flag())) {
            progress.waveDue = RoomProgress.NOT_YET;
            progress.wavesCleared++;
        } else if (progress.wave == null) {
            await(wave);
        } else if (isBeaten(progress.wave)) {
            progress.wave = null;
            progress.wavesCleared++;
            if (!wave.flag().isEmpty()) {
                world.run.setFlag(wave.flag(), true);
            }
            world.scripts.ofRoom.add(wave.onClear());
        }
    }

    private void await(Wave wave) {
        Box area = wave.area();
        if (progress.waveDue == RoomProgress.NOT_YET
                && (area == null || world.isAnyPlayerIn(area, /* mustLive= */ false))) {
            progress.waveDue = world.age + wave.delay();
        }
        if (world.age >= progress.waveDue) {
            progress.waveDue = RoomProgress.NOT_YET;
            progress.wave = bringIn(wave);
            world.scripts.ofRoom.add(wave.onStart());
        }
    }

    /** A wave may bring items too, but only its enemies have to be beaten. */
    private List<Entity> bringIn(Wave wave) {
        List<Entity> enemies = new ArrayList<>();
        for (Placement placement : wave.entities()) {
            Entity entity = Lifecycle.place(world, placement);
            if (entity.model.kind() == Kind.ENEMY) {
                entity.ai.alert = true;
                enemies.add(entity);
            }
        }
        return enemies;
    }

    private static boolean isBeaten(List<Entity> enemies) {
        for (int i = 0; i < enemies.size(); i++) {
            if (!enemies.get(i).isDefeated()) {
                return false;
            }
        }
        return true;
    }
}
