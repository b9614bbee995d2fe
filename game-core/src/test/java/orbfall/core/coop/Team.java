package orbfall.core.coop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BooleanSupplier;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** A game with several players under test. They stand in a row along z = 1.5, wherever the test puts them. */
final class Team {
    static final Input WEST = Input.move(-1, 0);

    final Play play;

    Team(Room room, double... xs) {
        play = room.play();
        for (int seat = 0; seat < xs.length; seat++) {
            play.session.join(seat);
            entity(seat).body.place(new Vector3d(xs[seat], 1, 1.5));
        }
        idle(2);
    }

    static Room room() {
        return Room.flat(40, 3);
    }

    World world() {
        return play.world();
    }

    Player player(int seat) {
        return world().players.inSeat(seat);
    }

    Entity entity(int seat) {
        return player(seat).entity;
    }

    double x(int seat) {
        return entity(seat).position().x();
    }

    List<Integer> hearts() {
        return world().players.seats().stream()
                .map(seat -> entity(seat).vitals.health)
                .toList();
    }

    Team idle(int ticks) {
        return hold(ticks);
    }

    Team hold(int ticks, Input... bySeat) {
        for (int tick = 0; tick < ticks; tick++) {
            play.session.tick(List.of(bySeat));
        }
        return this;
    }

    Team tap(Input... bySeat) {
        return hold(1, bySeat).idle(1);
    }

    /** Returns the ticks that it took. Fails if it never is so. */
    int holdUntil(BooleanSupplier condition, Input... bySeat) {
        int ticks = 0;
        while (!condition.getAsBoolean()) {
            assertThat(ticks++).as("ticks spent waiting").isLessThan(1000);
            hold(1, bySeat);
        }
        return ticks;
    }

    /** Takes all of a player's hearts, and waits until they lie still. */
    Team knockOut(int seat) {
        play.damage(player(seat).id, 99);
        holdUntil(entity(seat)::isCorpse);
        return idle(10);
    }
}
