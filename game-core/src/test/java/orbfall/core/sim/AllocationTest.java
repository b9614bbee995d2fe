package orbfall.core.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.session.Session;
import org.junit.jupiter.api.Test;

class AllocationTest {
    @Test
    void aTickInWhichNothingSpawnsAllocatesNothing() {
        Room room = Room.flat(40, 40)
                .start(20.5, 1, 20.5)
                .model("wick", "'extends': 'wick', 'health': 99999")
                .overPit();
        for (int i = 0; i < 100; i++) {
            room.entity("guard" + i, "sentry", 5 + i % 10 * 3, 1, 5 + Math.floorDiv(i, 10) * 3, "'sight': 99");
        }
        room.hazard("'type': 'temp_fire', 'speed': 30, 'min': [0, 1, 38], 'max': [2, 2, 40]")
                .hazard("'type': 'water', 'min': [38, 0, 0], 'max': [40, 0.5, 2], 'tide': {'rise': 0.3, 'period': 90}")
                .hazard("'type': 'spikes', 'min': [38, 4, 38], 'max': [39, 5, 39], 'attachedTo': 'cart'")
                .entity("cart", "platform", 38, 3, 38, "'path': [[0, 0, -5]]")
                .entity("plate", "plate", 20.5, 1, 20.5)
                .entity("pad", "glow_pad", 1, 1, 30, "'elecTime': 40")
                .entity("gate", "gate", 1, 1, 20, "'when': 'plate'");
        Session session =
                room.entity("lift", "platform", 2, 1, 2, "'path': [[0, 3, 0]]").play().session;
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // Buffers grow to fit while the crowd gathers.
        run(session, 3000);
        long before = threads.getCurrentThreadAllocatedBytes();
        run(session, 1000);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                .as("bytes in 1,000 ticks")
                .isLessThan(1000);
        assertThat(session.world().firstPlayer().entity.vitals.health)
                .as("the fight was on")
                .isLessThan(99990);
    }

    private static void run(Session session, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            session.tick(Input.NONE);
            session.events().clear();
        }
    }
}
