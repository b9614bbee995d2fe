package orbfall.web.ui;

import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.level.Arena;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.page.Widget;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows the wave, a Brawl's score, and a boss's health. */
final class Scoreboard {
    private static final int GAIN_TICKS = 90;
    private static final int BOSS_PIPS = 20;

    private final Widget wave;
    private final Widget score;
    private final Widget gain;
    private final Widget boss;
    private final Widget bossName;
    private final Widget bossHealth;
    private final Widget layout;
    private String gainText = "";
    private int gainedAt;

    Scoreboard(HTMLElement overlay) {
        wave = new Widget(overlay, "wave");
        score = new Widget(overlay, "score");
        gain = new Widget(overlay, "gain");
        boss = new Widget(overlay, "boss");
        bossName = new Widget(overlay, "boss-name");
        bossHealth = new Widget(overlay, "boss-health");
        layout = new Widget(overlay, "brawl-layout");
    }

    void observe(Event event) {
        if (event.type == EventType.SCORED) {
            gainText = "+" + event.points + (event.byLand ? " by the land!" : "");
            gainedAt = event.tick;
        } else if (event.type == EventType.ROOM) {
            gainText = "";
        }
    }

    void update(World world) {
        Run run = world.run;
        boolean isBrawl = world.level.isBrawl();
        layout.setOn(isBrawl);
        String best = run.isScoreAssisted ? " \u00b7 assisted best " : " \u00b7 best ";
        score.show(isBrawl ? run.score + best + run.scoreToBeat() : "");
        gain.show(run.tick - gainedAt < GAIN_TICKS ? gainText : "");

        List<Entity> enemies = world.progress.wave;
        Entity titled = world.progress.boss();
        int left = 0;
        for (Entity enemy : enemies == null ? List.<Entity>of() : enemies) {
            left += enemy.isDefeated() ? 0 : 1;
        }
        showBoss(titled, run);
        if (enemies == null || titled != null) {
            wave.show(isBrawl && run.flags.contains(Arena.MOVES_ON) ? "On to the next arena!" : "");
        } else {
            wave.show("Wave " + ((isBrawl ? run.brawlWaves : world.progress.wavesCleared) + 1) + ": " + left + " left");
        }
    }

    private void showBoss(@Nullable Entity enemy, Run run) {
        boss.setOn(enemy != null);
        if (enemy != null) {
            int full = Math.max(1, enemy.model.health().healthAt(run.orbs.size()));
            bossName.setText(enemy.model.title());
            bossHealth.setPips(
                    (int) Math.ceil(BOSS_PIPS * Math.min(1.0, enemy.vitals.health / (double) full)),
                    BOSS_PIPS,
                    "health");
        }
    }
}
