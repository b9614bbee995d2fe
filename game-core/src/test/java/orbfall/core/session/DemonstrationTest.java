package orbfall.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import org.junit.jupiter.api.Test;

class DemonstrationTest {
    @Test
    void itFinishesTheRoomAndLeavesTheRealGameAsItWas() {
        Play play = Play.builtIn("orb-garden", 0).hold(Play.JUMP, 10);
        String before = play.world().hash();
        Demonstration demonstration = new Demonstration(play.world(), Room.CONTENT);

        while (!demonstration.isOver()) {
            demonstration.tick();
        }

        assertThat(demonstration.world().run.orbs).containsExactly(0);
        assertThat(play.world().hash()).isEqualTo(before);
        assertThat(play.world().run.orbsEver).isEmpty();
    }
}
