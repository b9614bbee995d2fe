package orbfall.core.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.json.Words;
import orbfall.core.math.Rng;
import orbfall.core.model.AttackType;
import orbfall.core.model.Model;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Throws every model, random input and random calls into one room, and holds what must always be true. */
class MeleeFuzzTest {
    private static final List<String> MODELS =
            Room.CONTENT.catalog.all().stream().map(Model::name).toList();

    private static final List<String> TYPES = Words.ofAll(AttackType.values());

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theRoomStaysSoundAndItsReplayAgrees(int seed) {
        Rng random = new Rng(seed);
        Play play = Room.of(
                        "222222222222", "222222244422", "2222..244422", "2222..222222", "222222200222", "222222200222")
                .overPit()
                .hazard("'type': 'water', 'min': [7, 0, 4], 'max': [9, 0.7, 6]")
                .with("'player': {'followers': ['rime', 'tuck'], 'tools': ['icicle', 'shield', 'boomerang']}")
                .seed(seed)
                .play();

        for (int turn = 0; turn < 300; turn++) {
            meddle(play, random);
            play.hold(new Input(random.below(201) - 100, random.below(201) - 100, random.below(64)), 8);
            play.world().entities.all().forEach(MeleeFuzzTest::assertSound);
        }

        assertThat(play.events("error")).isEmpty();
        assertThat(play.events("killed"))
                .extracting(event -> event.get("entity"))
                .filteredOn(id -> !id.equals("player"))
                .hasSizeGreaterThan(50)
                .doesNotHaveDuplicates();
        Game copy = new Game();
        copy.playReplay(play.session.exportReplay());
        copy.step(play.tick());
        assertThat(copy.state()).containsEntry("hash", play.world().hash());
    }

    private static void meddle(Play play, Rng random) {
        List<Entity> all = play.world().entities.all();
        String id = all.isEmpty() ? "player" : all.get(random.below(all.size())).id;
        switch (random.below(8)) {
            case 0, 1 -> play.damage(id, random.below(6), "'type': '" + TYPES.get(random.below(TYPES.size())) + "'");
            case 2 -> play.call("'call': 'revive', 'id': '" + id + "'");
            case 3 -> play.call("'call': 'kill', 'id': '" + id + "'");
            default ->
                play.call("'call': 'spawn', 'model': '" + MODELS.get(random.below(MODELS.size())) + "', 'at': "
                        + List.of(random.below(12) + 0.5, 2, random.below(6) + 0.5)
                        + (random.chance(0.3) ? ", 'options': {'deathConfig': " + random.below(65536) + "}" : ""));
        }
    }

    private static void assertSound(Entity entity) {
        String name = entity.model.name();
        assertThat(entity.isKilled()).as(name + " is listed, but killed").isFalse();
        assertThat(entity.position().isFinite()).as(name + " is somewhere").isTrue();
        if (entity.death != null) {
            assertThat(entity.vitals.health).as(name + " is dead").isZero();
            assertThat(entity.vitals.stance).as(name + " is dead").isNotEqualTo(CombatState.ATTACKING);
        }
        if (entity.links.held != null) {
            assertThat(entity.links.held.links.host)
                    .as(name + " holds what it holds")
                    .isSameAs(entity);
        }
    }
}
