package orbfall.web.ui;

import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.level.Realm;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.render.Camera;
import orbfall.web.input.ButtonPrompts;
import orbfall.web.page.Widget;
import orbfall.web.scene.Scene;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The heads-up display: health, coins, orbs, prompts and dialogue, as DOM over the picture. */
public final class Hud {
    /** A level may give the player any health; more hearts than this would not fit. */
    private static final int MOST_HEARTS = 20;

    private static final int TITLE_TICKS = 200;

    public final Notices notices;

    private final ButtonPrompts prompts;
    private final WorldLabels labels;
    private final ButtonHints hints;
    private final OrbAnnouncement orbAnnouncement;
    private final DialogueLog dialogueLog;
    private final Widget hearts;
    private final Widget lives;
    private final Widget coins;
    private final Widget orbs;
    private final Widget orbCount;
    private final Scoreboard scoreboard;
    private final Widget weapon;
    private final Widget title;
    private final Widget cleared;
    private final Widget clearedTime;
    private final Widget dialogue;
    private final Widget speaker;
    private final Widget line;
    private int ticksInRoom;

    public Hud(HTMLElement overlay, ButtonPrompts prompts, Settings settings) {
        this.prompts = prompts;
        notices = new Notices(overlay);
        labels = new WorldLabels(overlay, prompts);
        hints = new ButtonHints(overlay, prompts, settings);
        orbAnnouncement = new OrbAnnouncement(overlay, prompts);
        dialogueLog = new DialogueLog(overlay, prompts);
        hearts = new Widget(overlay, "hearts");
        lives = new Widget(overlay, "lives");
        coins = new Widget(overlay, "coins");
        orbs = new Widget(overlay, "orbs");
        orbCount = new Widget(overlay, "orb-count");
        scoreboard = new Scoreboard(overlay);
        weapon = new Widget(overlay, "weapon");
        title = new Widget(overlay, "title");
        cleared = new Widget(overlay, "cleared");
        clearedTime = new Widget(overlay, "cleared-time");
        dialogue = new Widget(overlay, "dialogue");
        speaker = new Widget(overlay, "speaker");
        line = new Widget(overlay, "line");
    }

    public void observe(World world, Events events) {
        dialogueLog.observe(world, events);
        for (int i = 0; i < events.size(); i++) {
            orbAnnouncement.observe(world.run, events.get(i));
            scoreboard.observe(events.get(i));
            ticksInRoom = events.get(i).type == EventType.ROOM ? 0 : ticksInRoom;
        }
    }

    /** Call after each tick that the player has had the controls for. */
    public void tick(World world) {
        ticksInRoom++;
        hints.tick(world);
        orbAnnouncement.tick();
        notices.tick();
    }

    public void update(Scene scene, Camera camera, float between) {
        World world = scene.world;
        labels.update(world, camera, between);
        Widget prompt = hints.update(scene);
        if (prompt.isOn()) {
            labels.place(prompt, world.firstPlayer().entity, camera, between);
        }
        orbAnnouncement.update();
        showStatus(world);
        scoreboard.update(world);
        showDialogue(world.dialogue.shown());
        dialogueLog.follow(world.run);
        title.setText(world.level.name());
        title.setOn(ticksInRoom < TITLE_TICKS && !world.progress.finished);

        boolean isOver = world.progress.finished && world.level.exits().isEmpty() && world.progress.ending == null;
        if (isOver && !cleared.isOn()) {
            clearedTime.setText(clockTime(world.run.tick));
        }
        cleared.setOn(isOver);
    }

    /** Whether a room that leads nowhere has been finished, and the player is being offered it again. */
    public boolean offersAgain() {
        return cleared.isOn();
    }

    /** The last thing that anyone has said here, for whoever had no time to read it. */
    public String lastRemark() {
        return labels.lastRemark();
    }

    /** Minutes and seconds. */
    private static String clockTime(int ticks) {
        int seconds = ticks / Simulation.TICKS_PER_SECOND;
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    private void showStatus(World world) {
        Run run = world.run;
        int fullHealth = Math.min(MOST_HEARTS, world.fullHealth());
        hearts.setPips(Math.min(fullHealth, world.firstPlayer().entity.vitals.health), fullHealth, "hearts");
        lives.setText(String.valueOf(run.lives));
        coins.setText(String.valueOf(run.coins));
        orbs.setPips(Math.min(Realm.ORBS, run.orbs.size()), Realm.ORBS, "orbs");
        orbCount.setText(String.valueOf(run.orbs.size()));
        Entity held = world.firstPlayer().entity.weapon();
        weapon.show(held == null ? "" : held.model.name() + " \u00d7" + held.vitals.health);
    }

    private void showDialogue(Dialogue.@Nullable Line shown) {
        dialogue.setOn(shown != null);
        speaker.show(shown == null ? "" : shown.speaker());
        line.setText(shown == null ? "" : prompts.expand(shown.text()));
    }
}
