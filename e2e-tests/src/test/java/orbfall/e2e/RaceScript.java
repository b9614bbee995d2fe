package orbfall.e2e;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.race.Course;
import orbfall.core.race.Race;
import orbfall.core.race.TimeTrial;
import orbfall.core.save.SaveStore;
import orbfall.core.save.Storage;

/** A bot's attempt at a race on the JVM, as the input of each step from the start line, and its time. */
record RaceScript(List<List<Integer>> steps, int ticks) {
    static RaceScript of(String course, BotType type) {
        SaveStore store = new SaveStore(Storage.inMemory(), "script", Walkthrough.CONTENT);
        TimeTrial trial = new TimeTrial(Course.of(course), Walkthrough.CONTENT, store, false, false);
        Bot bot = new Bot(type, 0);
        List<List<Integer>> steps = new ArrayList<>();
        while (trial.race.state() == Race.State.RUNNING) {
            Input wanted = bot.next(trial.race.world());
            Input input = trial.race.ticks() == 0 && wanted.isNone() ? new Input(1, 0, 0) : wanted;
            do {
                steps.add(List.of(input.stickX(), input.stickZ(), input.buttons()));
            } while (!trial.tick(input));
        }
        return new RaceScript(steps, trial.race.ticks());
    }

    /** Plays the steps from one to another, and returns the types of their events. */
    List<?> play(GamePage game, int from, int to) {
        return (List<?>) game.page.evaluate("""
                steps => steps.flatMap(([x, z, bits]) => {
                  const buttons = ['jump', 'strike', 'use', 'icicle', 'shield', 'boomerang'];
                  const held = Object.fromEntries(buttons.map((name, bit) => [name, (bits >> bit) % 2 === 1]));
                  return game.step(1, { move: [x / 100, z / 100], ...held }).map(event => event.type);
                })""", steps.subList(from, to));
    }

    List<?> finish(GamePage game, int from) {
        return play(game, from, steps.size());
    }
}
