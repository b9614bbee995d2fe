package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Share;
import orbfall.core.level.Realm;
import orbfall.core.model.Loot;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** From a new game to each ending. */
@Execution(ExecutionMode.CONCURRENT)
class WholeGameTest {
    @Test
    void inputAloneGathersAllThirtySixOrbs() {
        Pilgrim pilgrim = new Pilgrim(0).gather(12);
        pilgrim.cross("west")
                .gather(24)
                .cross(Realm.MAIN)
                .cross("east")
                .gather(36)
                .cross(Realm.MAIN);

        assertThat(pilgrim.faceTheWarden()).isEqualTo("radiant");
        assertThat(pilgrim.play.session.exportReplay()).contains("\"calls\":[]");
    }

    /** These seeds put the twelfth orb in each of the great chests. */
    @ParameterizedTest
    @MethodSource("oneSeedForEachChest")
    void twelveOrbsRestoreTheLight(int seed) {
        assertThat(new Pilgrim(seed).gather(12).faceTheWarden()).isEqualTo("restored");
    }

    static Stream<Integer> oneSeedForEachChest() {
        return Share.third(1, IntStream.range(0, Loot.GREAT_CHESTS).boxed())
                .map(chest -> IntStream.iterate(0, seed -> seed + 1)
                        .filter(seed -> new Run(seed).luckyChest() == chest)
                        .findFirst()
                        .orElseThrow());
    }

    @Test
    void fourOrbsAreEnoughForASmallOne() {
        assertThat(new Pilgrim(0).gather(4).faceTheWarden()).isEqualTo("dim");
    }

    @Test
    void buyingEveryFalseOrbLeavesTheGameFinishable() {
        Pilgrim pilgrim = new Pilgrim(0).gather(1);
        List<Entity> wares = pilgrim.play.all("false_orb");
        pilgrim.run().coins =
                wares.stream().mapToInt(ware -> ware.model.loot().price()).sum();

        wares.forEach(pilgrim::buy);

        assertThat(pilgrim.run().falseOrbs).hasSameSizeAs(wares).hasSize(5);
        pilgrim.play.session.returnToHub();
        assertThat(pilgrim.gather(12).faceTheWarden()).isEqualTo("counterfeit");
    }
}
