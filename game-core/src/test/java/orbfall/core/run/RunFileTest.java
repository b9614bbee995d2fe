package orbfall.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.Consumer;
import orbfall.core.json.Field;
import orbfall.core.json.Problems;
import orbfall.core.model.Loadout;
import orbfall.core.world.Run;
import org.junit.jupiter.api.Test;

class RunFileTest {
    /** By the field that each changes. */
    private static final Map<String, Consumer<Run>> CHANGES = Map.ofEntries(
            Map.entry("room", run -> run.room = "other"),
            Map.entry("world", run -> run.realm = "west"),
            Map.entry("hub", run -> run.hub = "other"),
            Map.entry("hubWorld", run -> run.hubRealm = "west"),
            Map.entry("lives", run -> run.lives++),
            Map.entry("coins", run -> run.coins++),
            Map.entry("orbs", run -> run.orbs.add(1)),
            Map.entry("falseOrbs", run -> run.falseOrbs.add(1)),
            Map.entry("flags", run -> run.flags.add("open")),
            Map.entry("followers", run -> run.followers.add("rime")),
            Map.entry("tools", run -> run.tools.add(Loadout.Tool.SHIELD)),
            Map.entry("gifts", run -> run.gifts.add("heart")),
            Map.entry("vars", run -> run.setVariable("count", 2.0)));

    private static Run sample() {
        Run run = new Run(1);
        run.setVariable("count", 1.0);
        return run;
    }

    @Test
    void everyFieldThatIsWrittenCountsAsProgress() {
        Field written = Field.root(RunFile.write(sample()), new Problems("run"));
        assertThat(written.members().keySet())
                .filteredOn(name -> !name.equals("seed"))
                .containsExactlyInAnyOrderElementsOf(CHANGES.keySet());

        CHANGES.forEach((name, change) -> {
            Run changed = sample();
            change.accept(changed);
            assertThat(changed.hasSameProgress(sample())).as(name).isFalse();
        });
    }

    @Test
    void timeAndFallsDoNot() {
        Run later = sample();
        later.playedTicks = 600;
        later.falls = 2;

        assertThat(later.hasSameProgress(sample())).isTrue();
    }
}
