package orbfall.core.wave;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.level.BrawlSpec;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.math.Scalars;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Model;
import orbfall.core.world.Entity;
import orbfall.core.world.RoomProgress;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Endless waves, each larger than the last, and a score that pays most for using the land. */
public final class Brawl {
    private static final int BREATHER_TICKS = 150;

    // What a wave may cost.
    private static final int FIRST_BUDGET = 4;
    private static final int BUDGET_PER_WAVE = 2;

    /** More could not be read. Past this a wave grows by tougher enemies, and then by their health. */
    private static final int MOST_FOES = 8;

    private static final int POINTS_PER_COST = 10;
    private static final int LAND_BONUS = 3;

    /** Nothing comes down nearer the player than this, while there is a spot that is farther. */
    private static final double ELBOW_ROOM = 3;

    private final World world;
    private final RoomProgress progress;

    public Brawl(World world) {
        this.world = world;
        progress = world.progress;
    }

    public void tick() {
        BrawlSpec arena = world.level.arena();
        if (arena == null || (arena.waves() > 0 && progress.wavesCleared == arena.waves())) {
            return;
        }
        if (progress.wave != null) {
            world.run.isScoreAssisted |= world.run.unharmed || world.run.slowed;
            settleBounties(arena, progress.wave);
        } else if (progress.waveDue == RoomProgress.NOT_YET) {
            world.run.setFlag(BrawlSpec.MOVES_ON, false);
            progress.waveDue = world.age + BREATHER_TICKS;
        } else if (world.age >= progress.waveDue) {
            progress.waveDue = RoomProgress.NOT_YET;
            progress.wave = bringIn(arena);
        }
    }

    private List<Entity> bringIn(BrawlSpec arena) {
        int number = world.run.brawlWaves + 1;
        int budget = FIRST_BUDGET + BUDGET_PER_WAVE * world.run.brawlWaves;
        List<Entity> wave = new ArrayList<>();
        List<Vector3dc> spots = freeSpots(arena);

        for (int room = MOST_FOES; room > 0 && budget > 0; room--) {
            BrawlSpec.Foe foe = choose(arena, number, budget / room);
            budget -= foe.cost();
            spots = spots.isEmpty() ? freeSpots(arena) : spots;
            Entity enemy = Lifecycle.spawn(world, "", foe.model(), spots.remove(world.random.below(spots.size())));
            if (enemy != null) {
                enemy.ai.alert = true;
                wave.add(enemy);
                enemy.bounty = foe.cost() * POINTS_PER_COST;
            }
        }
        for (Entity enemy : wave) {
            enemy.vitals.health += Math.max(0, budget) / MOST_FOES;
        }
        return wave;
    }

    /** Any foe whose time has come. One that is too cheap to use up the budget is drawn again, once. */
    private BrawlSpec.Foe choose(BrawlSpec arena, int number, int fairCost) {
        List<BrawlSpec.Foe> due = new ArrayList<>();
        for (BrawlSpec.Foe foe : arena.foes()) {
            if (foe.from() <= number) {
                due.add(foe);
            }
        }
        BrawlSpec.Foe first = due.get(world.random.below(due.size()));
        return first.cost() >= fairCost ? first : due.get(world.random.below(due.size()));
    }

    private List<Vector3dc> freeSpots(BrawlSpec arena) {
        List<Vector3dc> spots = new ArrayList<>();
        for (Vector3dc spot : arena.spots()) {
            if (Scalars.flatDistance(spot, world.players.nearest(spot).entity.position()) >= ELBOW_ROOM) {
                spots.add(spot);
            }
        }
        return spots.isEmpty() ? new ArrayList<>(arena.spots()) : spots;
    }

    private void settleBounties(BrawlSpec arena, List<Entity> wave) {
        boolean isBeaten = true;
        for (int i = 0; i < wave.size(); i++) {
            pay(wave.get(i));
            isBeaten &= wave.get(i).isDefeated();
        }
        if (!isBeaten) {
            return;
        }
        // Corpses would heap up without end.
        for (Entity enemy : wave) {
            if (enemy.isCorpse() && !enemy.isKilled()) {
                world.emit(EventType.VANISHED, enemy);
                Lifecycle.kill(world, enemy, KillTrigger.SUICIDE);
            }
        }
        progress.wave = null;
        world.run.brawlWaves++;
        world.run.setFlag(BrawlSpec.MOVES_ON, ++progress.wavesCleared == arena.waves());
        if (!arena.supplies().isEmpty()) {
            Model supply = world.model(arena.supplies()
                    .get((progress.wavesCleared - 1) % arena.supplies().size()));
            Lifecycle.spawn(
                    world,
                    "",
                    supply,
                    arena.spots().get(world.random.below(arena.spots().size())));
        }
    }

    /** One that is struck dead and then sails into a pit is paid for twice: once, and then the difference. */
    private void pay(Entity enemy) {
        int due = enemy.takenByLand ? LAND_BONUS : enemy.isAlive() ? 0 : 1;
        if (due > enemy.bountiesPaid) {
            Run run = world.run;
            Event scored = world.emit(EventType.SCORED, enemy);
            scored.points = (due - enemy.bountiesPaid) * enemy.bounty;
            scored.byLand = enemy.takenByLand;
            run.addScore(scored.points);
            scored.score = run.score;
            enemy.bountiesPaid = due;
        }
    }
}
