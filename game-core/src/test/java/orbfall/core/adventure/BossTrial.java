package orbfall.core.adventure;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.Play;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.json.Words;
import orbfall.core.session.GameSnapshot;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Tries to win each phase of a room's bosses without the room's idea. A phase is a wave, or one of a model's. */
public final class BossTrial {
    /** Two minutes. */
    private static final int TICKS = 7200;

    private enum Laziness {
        STANDING_STILL,
        MASHING_ON_THE_SPOT,
        /** As the blunt bot does. */
        CHASING_AND_MASHING
    }

    private BossTrial() {}

    /** Says which phases were won in which lazy way. No damage is on, so that the player lasts. */
    public static List<String> phasesWonWithoutTheIdea(Trial trial) {
        return phasesWonWithoutTheIdea(trial.start(0));
    }

    public static List<String> phasesWonWithoutTheIdea(Play play) {
        List<String> won = new ArrayList<>();
        for (GameSnapshot start : startsOfPhases(play)) {
            for (Laziness laziness : Laziness.values()) {
                play.session.restore(start);
                String phase = phaseOf(play.world());
                if (wins(play, laziness)) {
                    won.add(phase + ", by " + Words.of(laziness));
                }
            }
        }
        return won;
    }

    /** The game as each phase's fight begins, under the exact bot. */
    static List<GameSnapshot> startsOfPhases(Play play) {
        List<GameSnapshot> starts = new ArrayList<>();
        Bot bot = new Bot(BotType.EXACT, 0);
        String last = "";
        while (!play.world().progress.finished && play.tick() < Trial.PATIENCE) {
            play.session.events().clear();
            World world = play.hold(bot.next(play.world()), 1).world();
            Entity boss = world.progress.boss();
            if (boss != null
                    && boss.isAlive()
                    && !world.staging.isScene
                    && !phaseOf(world).equals(last)) {
                last = phaseOf(world);
                starts.add(play.session.snapshot());
            }
        }
        return starts;
    }

    private static boolean wins(Play play, Laziness laziness) {
        World world = play.world();
        world.run.unharmed = true;
        Entity boss = world.progress.boss();
        int phase = boss.phase;
        Bot blunt = new Bot(BotType.BLUNT, 0);
        for (int tick = 0; tick < TICKS && boss.isAlive() && boss.phase == phase; tick++) {
            boolean presses = tick % 4 == 0 && (laziness == Laziness.MASHING_ON_THE_SPOT || world.dialogue.open);
            Input idle = presses ? Play.STRIKE : Input.NONE;
            play.session.events().clear();
            play.hold(laziness == Laziness.CHASING_AND_MASHING ? blunt.next(world) : idle, 1);
        }
        return !boss.isAlive() || boss.phase != phase;
    }

    private static String phaseOf(World world) {
        Entity boss = world.progress.boss();
        return "wave " + (world.progress.wavesCleared + 1) + ", phase " + (boss.phase + 1) + " of " + boss.id;
    }
}
