package orbfall.core.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.junit.jupiter.api.Test;

class AdventureTest {
    private static Play through(Room room, String exit) {
        Play play = room.with("'exits': [{'min': [3, 1, 0], 'max': [4, 3, 3], " + exit + "}]")
                .play();
        play.holdUntil(Play.EAST, () -> play.events("room").size() == 2);
        return play;
    }

    @Test
    void flagsToolsCoinsAndLivesComeAlong() {
        Room room = Room.flat(9, 3)
                .withTools()
                .entity("a", "spare_life", 2, 1, 1.5, "'coins': 7", "'onPickup': [{'setFlag': 'kept'}]");

        Run run = through(room, "'to': 'boneyard'").world().run;

        assertThat(List.of(run.room, run.flags, run.tools.size(), run.coins, run.lives))
                .containsExactly("boneyard", Set.of("kept"), 3, 7, 4);
    }

    @Test
    void anExitCanLeadIntoAParallelWorldWhosePatchThenApplies() {
        World world =
                through(Room.flat(9, 3), "'to': 'lighthouse', 'world': 'west'").world();

        assertThat(world.level.name()).isEqualTo("The Drowned Light");
        assertThat(world.hazards)
                .extracting(hazard -> hazard.id)
                .contains("lagoon")
                .doesNotContain("caldera");
    }

    @Test
    void aPatchReplacesFieldsRemovesByIdAndAdds() {
        Room room = Room.flat(9, 3)
                .entity("a", "pot", 5, 1, 1)
                .entity("b", "pot", 6, 1, 1)
                .with(
                        "'worlds': {'east': {'start': [7.5, 1, 1.5], 'remove': ['a'], 'add': {'entities': [{'id': 'c', 'model': 'coin', 'at': [3, 1, 1]}]}}}");

        assertThat(room.playIn("east").world().entities.all())
                .extracting(entity -> entity.id)
                .containsExactly("player", "b", "c");
        assertThat(room.playIn("east").at().x()).isEqualTo(7.5);
        assertThat(room.playIn("west").world().entities.all())
                .extracting(entity -> entity.id)
                .containsExactly("player", "a", "b");
        assertThat(room.play().session.warnings()).isEmpty();
        assertThatThrownBy(() ->
                        room.with("'worlds': {'east': {'remove': ['aa']}}").playIn("east"))
                .hasMessageContaining("worlds.east.remove[0]");
    }

    @Test
    void aGameOverGoesBackToTheHubWithTheOrbsAndHalfTheCoins() {
        Play play = through(Room.flat(9, 3).entity("orb", "orb", 2, 1, 1.5, "'coins': 20"), "'to': 'lighthouse'");
        Bot bot = new Bot(BotType.EXACT, 0);
        while (play.events("room").size() < 3) {
            play.hold(bot.next(play.world()), 1);
        }

        for (int life = 0; life < 3; life++) {
            assertThat(play.world().level.id()).isEqualTo("vault-door");
            play.damage("player", 99).idle(100);
        }

        Run run = play.world().run;
        assertThat(List.of(run.room, run.orbs, run.coins, run.lives)).containsExactly("lighthouse", Set.of(0), 10, 3);
    }
}
