package orbfall.core.race;

import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;

/** A bot that races under a player's conditions. */
final class Racer {
    /** Five minutes. */
    private static final int PATIENCE = 18_000;

    /** The least input that starts the clock. */
    private static final Input TOUCH = new Input(1, 0, 0);

    private final Bot bot;

    Racer(BotType type, int seed) {
        bot = new Bot(type, seed);
    }

    /** Its time on a course, or the greatest number if it does not finish. */
    int time(Course course) {
        Race race = Race.start(course, Room.CONTENT, false, false);
        while (race.state() == Race.State.RUNNING && race.ticks() < PATIENCE) {
            race.tick(next(race));
            race.session.events().clear();
        }
        return race.state() == Race.State.FINISHED ? race.ticks() : Integer.MAX_VALUE;
    }

    /** Plays until the trial's attempt has one more tick. */
    void step(TimeTrial trial) {
        Input input = next(trial.race);
        while (!trial.tick(input)) {
            trial.race.session.events().clear();
        }
    }

    /** Plays the trial's attempt to its end, and returns the time. */
    int finish(TimeTrial trial) {
        while (trial.race.state() == Race.State.RUNNING) {
            step(trial);
        }
        return trial.race.ticks();
    }

    private Input next(Race race) {
        Input input = bot.next(race.world());
        return race.ticks() == 0 && input.isNone() ? TOUCH : input;
    }
}
