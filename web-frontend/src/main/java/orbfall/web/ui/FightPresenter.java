package orbfall.web.ui;

import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.level.BrawlSpec;
import orbfall.core.model.Phase;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;
import org.jspecify.annotations.Nullable;

/** Reports the wave, a Brawl's score, and a boss's health. */
final class FightPresenter {
    private final HudView.Scoreboard scoreboard;
    private final HudView.BossBar bossBar;
    private final ChangeDetector mode = new ChangeDetector();
    private final ChangeDetector score = new ChangeDetector();
    private final ChangeDetector wave = new ChangeDetector();
    private final ChangeDetector bossForm = new ChangeDetector();
    private final ChangeDetector bossHealth = new ChangeDetector();

    FightPresenter(HudView.Scoreboard scoreboard, HudView.BossBar bossBar) {
        this.scoreboard = scoreboard;
        this.bossBar = bossBar;
    }

    void observe(Event event) {
        if (event.type == EventType.SCORED) {
            scoreboard.showGain(event.points, event.byLand);
        }
    }

    void update(World world) {
        Run run = world.run;
        boolean isBrawl = world.level.isBrawl();
        if (mode.changes(isBrawl)) {
            scoreboard.showMode(isBrawl);
        }
        if (isBrawl && score.changes(run.isScoreAssisted, run.score, run.scoreToBeat())) {
            scoreboard.showScore(run.score, run.scoreToBeat(), run.isScoreAssisted);
        }
        Entity boss = world.progress.boss();
        showBoss(boss, run);
        showWave(world, boss == null ? world.progress.wave : null);
    }

    private void showWave(World world, @Nullable List<Entity> enemies) {
        boolean isBrawl = world.level.isBrawl();
        int number = enemies == null ? 0 : 1 + (isBrawl ? world.run.brawlWaves : world.progress.wavesCleared);
        int left = 0;
        for (int i = 0; enemies != null && i < enemies.size(); i++) {
            left += enemies.get(i).isDefeated() ? 0 : 1;
        }
        boolean movesOn = isBrawl && world.run.flags.contains(BrawlSpec.MOVES_ON);
        if (wave.changes(movesOn, number, left)) {
            scoreboard.showWave(number, left, movesOn, world.run.brawl.extraDamage);
        }
    }

    private void showBoss(@Nullable Entity boss, Run run) {
        int usual = boss == null ? 1 : Math.max(1, boss.model.health().healthAt(run.orbs.size()));
        int full = run.brawl.guardianFullHealth > 0 ? run.brawl.guardianFullHealth : usual;
        if (bossForm.changes(boss == null ? null : boss.model, full, 0)) {
            bossBar.show(boss == null ? "" : boss.model.title());
            for (Phase phase : boss == null ? List.<Phase>of() : boss.model.phases()) {
                bossBar.addNotch(Math.min(1, phase.atHealth() / (double) full));
            }
        }
        int health = boss == null ? 0 : Math.max(0, Math.min(full, boss.vitals.health));
        if (bossHealth.changes(boss, health, full) && boss != null) {
            bossBar.showHealth(health, full);
        }
    }
}
