package orbfall.core.wave;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Placement;
import orbfall.core.level.Wave;
import orbfall.core.lifecycle.Bubbles;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Box;
import orbfall.core.model.Kind;
import orbfall.core.model.Model;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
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
        if (progress.wavesCleared < world.level.waves().size()) {
            advance(world.level.waves().get(progress.wavesCleared));
        }
    }

    @OnDemand(Part.REST)
    private void advance(Wave wave) {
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
        Player inside = area == null ? null : world.players.firstIn(area, /* mustLive= */ false);
        if (progress.waveDue == RoomProgress.NOT_YET && (area == null || inside != null)) {
            progress.waveDue = world.age + wave.delay();
        }
        if (world.age >= progress.waveDue) {
            progress.waveDue = RoomProgress.NOT_YET;
            if (area != null && inside != null) {
                gather(area, inside);
            }
            progress.wave = bringIn(wave);
            reinforce(wave, progress.wave);
            world.scripts.ofRoom.add(wave.onStart());
        }
    }

    /** A wave's start often shuts a gate. */
    private void gather(Box area, Player inside) {
        world.players.actingSeat = inside.seat;
        for (Player player : world.players) {
            if (!area.overlaps(player.entity.body.box)) {
                Bubbles.summon(world, player, inside);
            }
        }
    }

    /** Each further player brings half as many again of the enemies that play no part in the room's scripts. */
    private void reinforce(Wave wave, List<Entity> enemies) {
        List<Placement> rankAndFile = new ArrayList<>(wave.entities());
        rankAndFile.removeIf(placement -> !isRankAndFile(placement));
        int count = (rankAndFile.size() * (world.players.size() - 1) + 1) / 2;
        for (int i = 0; i < count; i++) {
            Placement like = rankAndFile.get(i % rankAndFile.size());
            Entity enemy = Lifecycle.spawn(world, "", like.model(), like.at());
            if (enemy != null) {
                enemy.ai.alert = true;
                enemies.add(enemy);
            }
        }
    }

    private static boolean isRankAndFile(Placement placement) {
        Model model = placement.model();
        return model.kind() == Kind.ENEMY
                && placement.id().isEmpty()
                && model.title().isEmpty()
                && !model.body().fixed()
                && model.hooks().onDeath().isEmpty()
                && model.hooks().onKill().isEmpty();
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
