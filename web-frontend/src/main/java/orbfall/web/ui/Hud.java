package orbfall.web.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Words;
import orbfall.core.level.Outfit;
import orbfall.core.model.Gift;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.render.Camera;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.scene.Scene;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.NodeList;

/** Shows the run over the picture, and holds the pause menu. */
public final class Hud {
    /** What the buttons do. */
    public record Commands(
            Runnable resume,
            Runnable restart,
            Runnable returnToHub,
            Runnable playAgain,
            Runnable exportSave,
            Runnable importSave) {}

    /** One for each orb of the main world. */
    private static final int ORB_PIPS = 12;

    /** A level may give the player any health; more hearts than this would not fit. */
    private static final int MOST_HEARTS = 20;

    private static final int TITLE_TICKS = 200;

    private final Commands commands;
    private final Widget hearts;
    private final Widget lives;
    private final Widget coins;
    private final Widget orbs;
    private final Widget orbCount;
    private final Widget wave;
    private final Labels labels;
    private final Notices notices;
    private final Widget weapon;
    private final Widget bomb;
    private final Widget hub;
    private final Widget newGame;
    private final Widget basics;
    private final Map<Outfit.Tool, Widget> tools = new LinkedHashMap<>();
    private final Widget title;
    private final Widget gameOver;
    private final Widget cleared;
    private final Widget clearedTime;
    private final Widget pauseReason;
    private final Menu pauseMenu;

    public Hud(Host host, Listeners listeners, Commands commands) {
        this.commands = commands;
        HTMLElement overlay = host.getOverlay();
        overlay.setInnerHTML(host.file("ui/hud.html"));
        hearts = new Widget(overlay, "hearts");
        lives = new Widget(overlay, "lives");
        coins = new Widget(overlay, "coins");
        orbs = new Widget(overlay, "orbs");
        orbCount = new Widget(overlay, "orb-count");
        wave = new Widget(overlay, "wave");
        labels = new Labels(overlay);
        notices = new Notices(overlay);
        weapon = new Widget(overlay, "weapon");
        bomb = new Widget(overlay, "bomb");
        hub = new Widget(overlay, "hub");
        newGame = new Widget(overlay, "new-game");
        basics = new Widget(overlay, "basics");
        for (Outfit.Tool tool : Outfit.Tool.values()) {
            tools.put(tool, new Widget(overlay, Words.of(tool)));
        }
        title = new Widget(overlay, "title");
        gameOver = new Widget(overlay, "game-over");
        cleared = new Widget(overlay, "cleared");
        clearedTime = new Widget(overlay, "cleared-time");
        pauseReason = new Widget(overlay, "pause-reason");
        pauseMenu = new Menu(new Widget(overlay, "pause"), host.getElement());
        bind(host, listeners, "resume", commands.resume);
        bind(host, listeners, "restart", commands.restart);
        bind(host, listeners, "play-again", commands.playAgain);
        bind(host, listeners, "hub", commands.returnToHub);
        bind(host, listeners, "new-game", this::askForNewGame);
        bind(host, listeners, "export", commands.exportSave);
        bind(host, listeners, "import", commands.importSave);
        bind(host, listeners, "dismiss", notices::dismiss);
    }

    public void update(Scene scene, Camera camera, float between) {
        World world = scene.world;
        labels.update(scene, camera, between);
        showWave(world);
        showWeapon(world.player.weapon());
        notices.update(world.run);
        bomb.setOn(world.run.gifts.contains(Gift.SMART_BOMB) && !world.progress.bombed);
        hub.setOn(!world.run.hub.isEmpty());
        Run run = world.run;
        // Whoever has found a tool knows how to walk, and the row has only so much room.
        basics.setOn(run.tools.isEmpty());
        tools.forEach((tool, key) -> key.setOn(run.tools.contains(tool)));
        int fullHealth = Math.min(MOST_HEARTS, world.fullHealth());
        hearts.setPips(Math.min(fullHealth, world.player.vitals.health), fullHealth, "hearts");
        lives.setText(String.valueOf(run.lives));
        coins.setText(String.valueOf(run.coins));
        orbs.setPips(Math.min(ORB_PIPS, run.orbs.size()), ORB_PIPS, "orbs");
        orbCount.setText(String.valueOf(run.orbs.size()));
        title.setText(world.level.name());
        title.setOn(world.age < TITLE_TICKS && !world.progress.finished);
        gameOver.setOn(run.lives == 0);
        boolean isOver = world.progress.finished && world.level.exits().isEmpty();
        if (isOver && !cleared.isOn()) {
            int seconds = run.tick / Simulation.TICKS_PER_SECOND;
            clearedTime.setText(seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60);
        }
        cleared.setOn(isOver);
    }

    public void showTrouble(String trouble, boolean offersFile) {
        notices.showTrouble(trouble, offersFile);
    }

    public void showPause(Pause reason) {
        newGame.setOn(false);
        pauseReason.setText(reason.explanation);
        pauseMenu.open();
    }

    public void hidePause() {
        pauseMenu.close();
    }

    public boolean isMenuOpen() {
        return pauseMenu.isOpen();
    }

    /** Acts on a key that a menu or a card is waiting for, and says whether it did. */
    public boolean takesKey(String code) {
        if (pauseMenu.isOpen()) {
            return pauseMenu.takesKey(code);
        }
        boolean playsAgain = cleared.isOn() && code.equals("Enter");
        if (playsAgain) {
            commands.playAgain.run();
        }
        return playsAgain;
    }

    /** It ends a saved run, so it takes a second press. */
    private void askForNewGame() {
        if (newGame.isOn()) {
            commands.playAgain.run();
        } else {
            newGame.setOn(true);
        }
    }

    private void showWeapon(@Nullable Entity held) {
        weapon.setOn(held != null);
        if (held != null) {
            weapon.setText(held.model.name() + " \u00d7" + held.vitals.health);
        }
    }

    private void showWave(World world) {
        List<Entity> enemies = world.progress.wave;
        wave.setOn(enemies != null);
        if (enemies != null) {
            int left = 0;
            for (Entity enemy : enemies) {
                left += enemy.isDefeated() ? 0 : 1;
            }
            wave.setText("Wave " + (world.progress.wavesCleared + 1) + ": " + left + " left");
        }
    }

    private static void bind(Host host, Listeners listeners, String name, Runnable command) {
        NodeList<? extends HTMLElement> buttons = host.getOverlay().querySelectorAll("[data-command=" + name + "]");
        for (int i = 0; i < buttons.getLength(); i++) {
            listeners.add(buttons.item(i), "click", event -> {
                // The button is about to be hidden, and would take the keyboard with it.
                host.getElement().focus();
                command.run();
            });
        }
    }
}
