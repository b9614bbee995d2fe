package orbfall.core.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.level.Level;
import orbfall.core.script.HostScripts;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Each rule says which player it means: the one who acts, the nearest, or any. */
class PlayersTest {
    /** A room with a second player, who starts at x = 18.5. */
    private static final class Pair {
        final World world;
        final Entity first;
        final Entity second;
        private final Simulation simulation;

        Pair(Room room) {
            Level level = room.play().world().level;
            Run run = new Run(0);
            run.equip(level.loadout());
            world = new World(level, run, new Events());
            world.addPlayer("player2");
            first = world.players.get(0).entity;
            second = world.players.get(1).entity;
            second.body.place(new Vector3d(18.5, 1, 1.5));
            simulation = new Simulation(world, new HostScripts());
            simulation.start();
        }

        Pair hold(Input ofFirst, Input ofSecond, int ticks) {
            for (int tick = 0; tick < ticks; tick++) {
                simulation.tick(List.of(ofFirst, ofSecond));
            }
            return this;
        }
    }

    private static Room room() {
        return Room.flat(24, 3);
    }

    @Test
    void eachFollowsTheirOwnInput() {
        Pair pair = new Pair(room()).hold(Play.JUMP, Play.EAST, 15);

        assertThat(pair.first.position().x()).isEqualTo(1.5);
        assertThat(pair.first.position().y()).isGreaterThan(2);
        assertThat(pair.second.position().x()).isGreaterThan(19.5);
        assertThat(pair.second.position().y()).isEqualTo(1);
    }

    @Test
    void anEnemyGoesForTheNearest() {
        Pair pair = new Pair(room().entity("guard", "sentry", 13, 1, 1.5, "'sight': 99"));

        pair.hold(Input.NONE, Input.NONE, 240);

        assertThat(pair.first.vitals.health).isEqualTo(5);
        assertThat(pair.second.vitals.health).isLessThan(5);
    }

    @Test
    void anAppleHealsTheOneWhoTakesIt() {
        Pair pair = new Pair(room().entity("apple", "apple", 20, 1, 1.5));
        pair.first.vitals.health = 1;
        pair.second.vitals.health = 1;

        pair.hold(Input.NONE, Play.EAST, 20);

        assertThat(List.of(pair.first.vitals.health, pair.second.vitals.health)).containsExactly(1, 3);
    }

    @Test
    void anyOfThemSetsOffATrigger() {
        Pair pair = new Pair(room().with(
                        "'triggers': [{'area': {'min': [20, 0, 0], 'max': [21, 9, 3]}, 'do': [{'setFlag': 'met'}]}]"));

        assertThat(pair.hold(Input.NONE, Play.EAST, 30).world.run.flags).containsExactly("met");
    }

    @Test
    void aHazardSendsBackOnlyTheOneWhoMetIt() {
        Pair pair = new Pair(room().hazard("'type': 'spikes', 'min': [21, 1, 0], 'max': [22, 2, 3], 'damage': 1"));

        pair.hold(Input.NONE, Play.EAST, 40).hold(Input.NONE, Input.NONE, 100);

        assertThat(List.of(pair.first.vitals.health, pair.second.vitals.health)).containsExactly(5, 4);
        assertThat(pair.first.position().x()).isEqualTo(1.5);
        assertThat(pair.second.position().x()).isBetween(19.0, 20.5);
    }
}
