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
        assertThat(session.world().player.vitals.health).as("the fight was on").isLessThan(99990);
    }

    private static void run(Session session, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            session.tick(Input.NONE);
            session.events().clear();
        }
    }
}
