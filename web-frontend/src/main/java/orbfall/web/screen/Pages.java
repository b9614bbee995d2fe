package orbfall.web.screen;

import static orbfall.web.screen.Plurals.count;

import java.util.List;
import orbfall.core.json.Words;
import orbfall.core.model.Ending;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Fills in each screen as it comes up. */
public final class Pages {
    public final ControlsPage controls;
    public final ConfirmPage confirm;
    public final EarlierRunsPage earlierRuns;

    private final HTMLElement overlay;
    private final Launcher launcher;
    private final SettingsPage options;
    private final MapPage map;
    private final Widget pauseReason;
    private final List<Widget> newGameButtons;

    public Pages(HTMLElement overlay, Launcher launcher, SettingsPage options, ControlsPage controls, MapPage map) {
        this.overlay = overlay;
        this.launcher = launcher;
        this.options = options;
        this.controls = controls;
        this.map = map;
        confirm = new ConfirmPage(overlay);
        earlierRuns = new EarlierRunsPage(overlay);
        pauseReason = new Widget(overlay, "pause-reason");
        newGameButtons = List.of(new Widget(overlay, "new-game"), new Widget(overlay, "new-run"));
        setOn("full-screen", Page.allowsFullScreen());
    }

    public void setPauseReason(String reason) {
        pauseReason.setText(reason);
    }

    /** It ends a saved run, so it takes a second press. */
    public boolean confirmsNewGame() {
        boolean wasAsked = newGameButtons.get(0).isOn();
        newGameButtons.forEach(button -> button.setOn(true));
        return wasAsked;
    }

    public void settingsChanged() {
        options.update();
        controls.update();
    }

    public void update(@Nullable Screen screen, Session session, String lastRemark) {
        newGameButtons.forEach(button -> button.setOn(false));
        controls.await(List.of());
        World world = session.world();
        Run run = world.run;
        boolean isBrawl = world.level.isBrawl();
        if (screen == Screen.START) {
            setText("play", isBrawl ? "Brawl" : isUnderWay(run) ? "Continue" : "Play");
            setText("other-mode", isBrawl ? "Adventure" : "Brawl");
            setText(
                    "tagline",
                    isBrawl
                            ? "Endless waves. Whatever the land takes scores triple."
                            : "The lighthouse has burst. Bring its orbs home.");
        } else if (screen == Screen.PAUSE) {
            setOn("hub", session.canReturnToHub());
            setOn("to-earlier-runs", !launcher.earlierRuns().isEmpty());
            setOn("show-me", !world.level.walkthrough().isEmpty() && !world.level.isHub());
            setOn("to-title", launcher.isInOwnGame());
            setText("pause-room", world.level.name());
            setText("last-remark", lastRemark.isEmpty() ? "" : "\u201c" + lastRemark + "\u201d");
        } else if (screen == Screen.EARLIER_RUNS) {
            earlierRuns.update(launcher);
        } else if (screen == Screen.MAP) {
            map.update(world, !isBrawl && launcher.content.rooms.contains(world.level.id()));
        } else if (screen == Screen.GAME_OVER && isBrawl) {
            String kind = run.isScoreAssisted ? "Your best with assists" : "Your best";
            boolean isBest = run.score > 0 && run.score == run.scoreToBeat();
            String best = kind + (isBest ? " yet!" : " is " + run.scoreToBeat() + ".");
            setText("game-over-cost", count(run.score, "point") + " in " + count(run.brawlWaves, "wave") + ". " + best);
        } else if (screen == Screen.GAME_OVER) {
            setText(
                    "game-over-cost",
                    "You keep " + count(run.orbs.size(), "orb") + " and " + run.coinsAfterGameOver() + " of your "
                            + count(run.coins, "coin") + ".");
        } else if (screen == Screen.ENDING) {
            showEnding(world);
        }
    }

    private boolean isUnderWay(Run run) {
        boolean hasLeftFirstRoom = !run.room.equals(launcher.content.rooms.get(0));
        return hasLeftFirstRoom || !run.orbs.isEmpty() || run.coins > 0 || run.lives != Run.FULL_LIVES;
    }

    private void showEnding(World world) {
        for (Ending ending : Ending.values()) {
            setOn("ending-" + Words.of(ending), ending == world.progress.ending);
        }
        Run run = world.run;
        String falseOrbs = run.falseOrbs.isEmpty() ? "" : ", " + run.falseOrbs.size() + " of them false";
        setText(
                "ending-tally",
                count(run.orbs.size(), "orb") + falseOrbs + " \u00b7 " + count(run.coins, "coin") + " \u00b7 "
                        + Math.max(1, launcher.store.read().endings.size()) + " of " + Ending.values().length
                        + " endings seen");
    }

    private void setText(String name, String text) {
        new Widget(overlay, name).element.setTextContent(text);
    }

    private void setOn(String name, boolean on) {
        new Widget(overlay, name).setClass("on", on);
    }
}
