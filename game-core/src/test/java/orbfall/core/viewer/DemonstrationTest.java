package orbfall.core.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import org.junit.jupiter.api.Test;

class DemonstrationTest {
    @Test
    void itFinishesTheRoomTheSameWayAfterASeekAndLeavesTheRealGameAsItWas() {
        Play play = Play.builtIn("orb-garden", 0).hold(Play.JUMP, 10);
        String before = play.world().hash();
        Playback playback = new Playback(new Demonstration(play.world().level, play.world().run, Room.CONTENT));

        List<String> hashes = new ArrayList<>();
        while (playback.play()) {
            hashes.add(playback.world().hash());
        }
        assertThat(playback.world().run.orbs).containsExactly(0);
        PlaybackTest.seek(playback, 500);
        for (String hash : hashes.subList(500, hashes.size())) {
            playback.play();
            assertThat(playback.world().hash()).isEqualTo(hash);
        }

        assertThat(play.world().hash()).isEqualTo(before);
        assertThat(play.world().run.orbsEver).isEmpty();
    }
}
