package orbfall.core.brawl;

import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.level.Boon;
import orbfall.core.level.BrawlSpec;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.loading.OnDemand;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Model;
import orbfall.core.world.BrawlProgress;
import orbfall.core.world.Entity;
import orbfall.core.world.RoomProgress;
import orbfall.core.world.Run;
import orbfall.core.world.World;

/** Endless waves, each larger than the last, and a score that pays most for using the land. */
@OnDemand
public final class Brawl {
    private static final int BREATHER_TICKS = 150;

    /** From an arena's last blow to the offer of boons: time to stop pressing Strike, which would choose one. */
    private static final int OFFER_DELAY_TICKS = 100;

    private static final int LAND_FACTOR = 3;

    private final World world;
    private final RoomProgress progress;
    private final BrawlProgress brawl;
    private final BrawlSpec arena;
    private final Boons boons;
    private final WaveArrival arrival;

    public Brawl(World world, BrawlSpec arena) {
        this.world = world;
        this.arena = arena;
        progress = world.progress;
        brawl = world.run.brawl;
        boons = new Boons(world, arena.boons());
        arrival = new WaveArrival(world, arena, boons);
    }

    public void tick() {
        if (arena.isOnCircuit()) {
            progress.wavesCleared = brawl.arenaWaves;
        }
        if (arena.waves() > 0 && progress.wavesCleared >= arena.waves()) {
            dismissBeatenGuardian();
            awaitChoiceOfBoon();
        } else if (progress.wave != null) {
            follow(progress.wave);
        } else if (progress.waveDue == RoomProgress.NOT_YET) {
            world.run.setFlag(BrawlSpec.MOVES_ON, false);
            progress.waveDue = world.age + BREATHER_TICKS;
        } else if (world.age >= progress.waveDue) {
            progress.waveDue = RoomProgress.NOT_YET;
            progress.wave = arrival.bringIn();
        }
    }

    /** A life that is lost after the fight brings the room's guardian back with the rest of the room. */
    private void dismissBeatenGuardian() {
        Entity guardian = world.age == 1 && arena.hasGuardian() ? world.entities.find(arena.guardian()) : null;
        if (guardian != null) {
            Lifecycle.kill(world, guardian, KillTrigger.SUICIDE);
        }
    }

    /** The choice sets the flag, so an offer that a lost life has cut short is made again. */
    private void awaitChoiceOfBoon() {
        if (!arena.isOnCircuit() || world.run.allows(BrawlSpec.MOVES_ON) || !world.dialogue.lines.isEmpty()) {
            return;
        }
        if (progress.waveDue == RoomProgress.NOT_YET || world.staging.isScene) {
            progress.waveDue = world.age + OFFER_DELAY_TICKS;
        } else if (world.age >= progress.waveDue) {
            progress.waveDue = RoomProgress.NOT_YET;
            boons.offer();
        }
    }

    private void follow(List<Entity> wave) {
        Run run = world.run;
        run.isScoreAssisted |= run.unharmed || run.slowed;
        brawl.mostPlayers = Math.max(brawl.mostPlayers, world.players.size());
        if (brawl.guardianFullHealth > 0 && !wave.isEmpty()) {
            followGuardian(wave);
        }
        boolean isBeaten = true;
        for (int i = 0; i < wave.size(); i++) {
            pay(wave.get(i), i);
            isBeaten &= wave.get(i).isDefeated();
        }
        if (isBeaten) {
            endWave(wave);
        }
    }

    /** It is the last of its wave, and its escort goes when it falls. */
    private void followGuardian(List<Entity> wave) {
        Entity guardian = wave.get(wave.size() - 1);
        brawl.guardianHealth = guardian.vitals.health;
        for (int i = 0; i < wave.size() - 1 && !guardian.isAlive(); i++) {
            dismiss(wave.get(i));
        }
    }

    private void endWave(List<Entity> wave) {
        // Corpses would heap up without end.
        wave.forEach(this::dismiss);
        progress.wave = null;
        progress.wavesCleared++;
        world.run.brawlWaves++;
        brawl.endWave();
        if (arena.isOnCircuit()) {
            brawl.arenaWaves = progress.wavesCleared;
        } else {
            world.run.setFlag(BrawlSpec.MOVES_ON, progress.wavesCleared == arena.waves());
        }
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

    private void dismiss(Entity enemy) {
        if (!enemy.isKilled()) {
            world.emit(EventType.VANISHED, enemy);
            Lifecycle.kill(world, enemy, KillTrigger.SUICIDE);
        }
    }

    /** One that is struck dead and then sails into a pit is paid for twice: once, and then the difference. */
    private void pay(Entity enemy, int index) {
        boolean isDue = enemy.takenByLand ? enemy.bountiesPaid <= 1 : !enemy.isAlive() && enemy.bountiesPaid == 0;
        if (!isDue) {
            return;
        }
        int factor = enemy.takenByLand ? boons.landFactor(LAND_FACTOR) : 1;
        Event scored = world.emit(EventType.SCORED, enemy);
        scored.points = (factor - enemy.bountiesPaid) * enemy.bounty;
        scored.byLand = enemy.takenByLand;
        world.run.addScore(scored.points);
        scored.score = world.run.score;
        enemy.bountiesPaid = factor;
        brawl.standing.set(index, -1);
        if (enemy.takenByLand) {
            boons.run(Boon::onTaken, world.players.nearest(enemy.position()).entity);
        } else if (enemy.death != null) {
            boons.run(Boon::onBeaten, enemy);
        }
    }
}
