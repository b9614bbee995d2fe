package orbfall.web.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * The HUD's DOM. The modules in {@code ui/hud/} implement it, one for each part, and document the methods. Each call
 * writes to the DOM, so make it only for a change.
 */
public interface HudView extends JSObject {
    /** A place in the picture is a whole number, with this many to its width or its height. */
    int PLACE_STEPS = 10_000;

    @JSProperty
    StatusBar getStatus();

    /** Null unless the game is a custom one. */
    @JSProperty
    @Nullable
    GaugesView getGauges();

    @JSProperty
    Scoreboard getScoreboard();

    @JSProperty
    BossBar getBossBar();

    @JSProperty
    ButtonHints getHints();

    /** Null until the second pack has come. */
    @JSProperty
    @Nullable
    Players getPlayers();

    /** Null until the second pack has come. */
    @JSProperty
    @Nullable
    Boons getBoons();

    /** Returns null until the second pack has come. */
    @Nullable
    RewindView addRewind();

    @JSProperty
    WorldLabels getLabels();

    @JSProperty
    Announcements getAnnouncements();

    @JSProperty
    DialogueBox getDialogue();

    @JSProperty
    SceneOverlay getScene();

    @JSProperty
    TouchControls getTouch();

    @JSProperty
    Notices getNotices();

    @JSProperty("offersAgain")
    boolean offersAgain();

    void applySettings(double textSize, double touchSize, boolean isLeftHanded, boolean isCalm);

    /** The source gives the run's variables as JSON, for a line that shows one. */
    void readVariablesBy(TextSource source);

    void beginRun();

    void enterRoom();

    void tick();

    /** A text that the page asks for when it needs it. */
    @JSFunctor
    interface TextSource extends JSObject {
        String read();
    }

    /** The player's hearts, lives, coins, orbs and weapon. */
    interface StatusBar extends JSObject {
        void showHearts(int health, int fullHealth);

        void showLives(int lives);

        void showCoins(int coins);

        void refusePurchase();

        void showOrbs(int count, int falseCount);

        /** A level that is none of the game's rooms has a count in place of the row of the game's orbs. */
        void setLoneLevel(boolean isLone);

        void showWeapon(String model, int blows);
    }

    /** The wave that is being fought, and a Brawl's score. */
    interface Scoreboard extends JSObject {
        void showWave(int wave, int enemiesLeft, boolean movesOn, int extraDamage);

        void showMode(boolean isBrawl);

        void showScore(int score, int best, boolean isAssisted);

        void showGain(int points, boolean isByLand);
    }

    /** A Brawl's boons. Each method takes their ids, with a space after each. */
    interface Boons extends JSObject {
        void showHeld(String ids);

        void showOffer(String ids);
    }

    /** A boss's name and health. */
    interface BossBar extends JSObject {
        void show(String name);

        void addNotch(double share);

        void showHealth(int health, int fullHealth);
    }

    /** The prompt over the player, the row of tools, and the state of the touch buttons. */
    interface ButtonHints extends JSObject {
        void showTool(String tool, boolean isOwned);

        void showToolRow(boolean isWanted);

        void showShield(boolean isKeptUp);

        @JSProperty
        Prompt getPrompt();
    }

    /** What a player is asked to press. */
    interface Prompt extends JSObject {
        void showAction(String action);

        void showUse(String verb, int price);

        void showShortfall(int coins);

        void hide();

        void place(int x, int y);

        void showUseButton(boolean hasUse);
    }

    /** What there is only while several play. */
    interface Players extends JSObject {
        void showSeats(int seats);

        PlayerCard cardOf(int seat);

        Prompt promptOf(int seat);

        void showExitCount(int seconds);

        void placeExitCount(int x, int y);

        @JSProperty
        float getCoveredTop();
    }

    /** The hearts, state and weapon of one of several players. */
    interface PlayerCard extends JSObject {
        void showHearts(int health, int fullHealth);

        void showState(boolean isDown, boolean isFloating, float revival);

        void showWeapon(int blows);
    }

    /** Speech bubbles, the player's own remarks, and the label of what is near. */
    interface WorldLabels extends JSObject {
        void showBubble(int index, String text, boolean isSheer);

        void placeBubble(int index, int x, int y, int clearance);

        void showCaption(String text);

        void showPlayerLow(boolean isLow);

        void showLabel(String text);

        void showBlankOrb(boolean isByFalseOrb);

        void showExit(String label, int orbsNeeded, String toolsNeeded, String orb);
    }

    /** What is said once and then taken away. */
    interface Announcements extends JSObject {
        void nameRoom(String name);

        void withdrawOrb();

        void announceOrb(int baseId, String realm, boolean isFalse, boolean bringsGift, int count);

        void showCleared(boolean isCleared, int seconds);
    }

    /** The box in which a line waits to be read. */
    interface DialogueBox extends JSObject {
        void addToLog(String speaker, String text, boolean beginsDialogue);

        void show(String speaker, String text);

        void addAnswer(String text);

        void pickAnswer(int index);

        /** -1 if there is none. */
        int takeClickedAnswer();

        void hide();

        boolean readOn();

        void showBlocked(boolean isBlocked);

        void keepClearOf(int headY, int feetY);

        void copyPortrait(HTMLCanvasElement picture, int side, int colour);
    }

    /** The letterbox of a scene, and a banner. */
    interface SceneOverlay extends JSObject {
        void showScene(boolean isPlaying);

        void showFastForward(boolean isFast);

        void showBanner(String title, String subtitle);

        void hideBanner();
    }

    /** News of a save or a controller. A message is a key of the string table, or else the text itself. */
    interface Notices extends JSObject {
        void show(String message, boolean offersFile);

        /** The cause fills in the message's <code>{cause}</code>. */
        void show(String message, boolean offersFile, String cause);

        void advise(String message);

        void remove(String message);
    }
}
