package orbfall.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.math.Rng;
import orbfall.core.world.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A rewind puts coins and orbs back in the room, so it must take them out of the save. */
class RewindSavingTest {
    private static final int COINS = 8;
    private static final String LEVEL = level();

    private final SharedStorage storage = new SharedStorage();

    private static String level() {
        Room room = Room.flat(40, 3).with("'name': 'Hoard'");
        for (int i = 0; i < COINS; i++) {
            room.entity("coin" + i, "coin", 3 + i * 1.5, 1, 1.5);
        }
        return room.entity("orb1", "orb", 5.2, 1, 1.5, "'orbId': 1")
                .entity("orb2", "orb", 11.2, 1, 1.5, "'orbId': 2")
                .text();
    }

    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whatIsInTheSaveIsNotAlsoInTheRoom(int seed) {
        Rng random = new Rng(seed);
        boolean hasSecondTab = seed % 2 == 1;
        Tab player = open();
        Tab watcher = open();
        Set<Integer> everTaken = new LinkedHashSet<>();
        int coinsBrought = 0;
        int ticksGone = 0;
        for (int step = 0; step < 30; step++) {
            player.hold(Input.move(player.play.at().x() > 15 ? -1 : 1, 0), 5 + random.below(40));
            everTaken.addAll(player.run().orbs);
            if (hasSecondTab && random.chance(0.5)) {
                watcher.hearOfChange();
            }
            ticksGone += player.play.session.rewind(random.below(50));
            player.save();
            if (hasSecondTab && random.chance(0.5)) {
                watcher.hearOfChange();
                player.hearOfChange();
            }

            Tab reloaded = open();
            Run saved = reloaded.run();
            assertThat(saved.coins + player.play.all("coin").size()).isEqualTo(coinsBrought + COINS);
            assertThat(saved.orbs).isEqualTo(player.run().orbs);
            assertThat(everTaken).containsAll(saved.orbs);
            assertThat(saved.orbsEver).isEqualTo(everTaken);
            if (random.chance(0.1)) {
                player = reloaded;
                coinsBrought = saved.coins;
            }
        }
        assertThat(ticksGone).isGreaterThan(200);
        assertThat(everTaken).isNotEmpty();
    }

    @Test
    void anOrbThatIsUndoneLeavesTheRunAndStaysInTheRecord() {
        Tab tab = open().hold(Play.EAST, 60);
        assertThat(tab.run().orbs).containsExactly(1);

        tab.play.session.rewind(60);
        tab.save();
        assertThat(open().run().orbs).isEmpty();
        assertThat(open().run().orbsEver).containsExactly(1);

        assertThat(tab.hold(Play.EAST, 60).run().orbs).containsExactly(1);
        assertThat(open().run().orbs).containsExactly(1);
    }

    @Test
    void aPurchaseIsUndoneWholeWithAnotherTabOpen() {
        Tab buyer = open().take("purse").hold(Input.NONE, 5);
        Tab watcher = open();
        buyer.buyFalseOrb(5, 10);
        assertThat(watcher.hearOfChange().run().falseOrbs).containsExactly(5);

        buyer.play.session.rewind(5);
        buyer.save();
        watcher.hearOfChange();
        buyer.hearOfChange();

        assertThat(open().run().orbs).isEmpty();
        assertThat(open().run().coins).isEqualTo(10);
    }

    @Test
    void whatAnotherTabHasDoneIsNotUndone() {
        Tab one = open().hold(Input.NONE, 50);
        open().takeOrb(7).take("coin");
        one.hearOfChange().hold(Input.NONE, 4);

        assertThat(one.play.session.rewind(50)).isEqualTo(4);
        one.save();

        assertThat(open().run().orbs).containsExactly(7);
        assertThat(open().run().coins).isEqualTo(1);
    }

    private Tab open() {
        return new Tab(storage, Room.CONTENT, launcher -> launcher.level(LEVEL, "level", "hoard.json", 0));
    }
}
