package orbfall.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BooleanSupplier;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.event.EventType;
import orbfall.core.math.Scalars;
import org.junit.jupiter.api.Test;

class BotTeamTest {
    private static final String GOAL = "'goal': {'min': [38, 1, 3], 'max': [39, 2, 4]}";

    private final BotTeam team = new BotTeam(new Bot(BotType.EXACT, 0));

    private static Room room() {
        return Room.flat(40, 7).start(3.5, 1, 3.5).with(GOAL);
    }

    private static Play withPlayers(Room room, Integer... seats) {
        Play play = room.play();
        play.session.seat(List.of(seats));
        return play;
    }

    private Play playUntil(Play play, BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(play.tick()).isLessThan(3000);
            play.session.tick(team.next(play.world()));
        }
        return play;
    }

    private Play finish(Play play) {
        return playUntil(play, () -> play.world().progress.finished);
    }

    @Test
    void aTeamOfOnePlaysAsALoneBot() {
        Play alone = Play.builtIn(Room.FIRST, 0);
        alone.isFinishedBy(BotType.EXACT, 0);

        assertThat(finish(Play.builtIn(Room.FIRST, 0)).session.exportReplay()).isEqualTo(alone.session.exportReplay());
    }

    @Test
    void companionsKeepUpOnFootAndOverGaps() {
        Room room = Room.strip("2222222222..22222222223344442222222222222")
                .overPit()
                .with("'goal': {'min': [38, 1, 1], 'max': [39, 2, 2]}");

        Play play = finish(withPlayers(room, 0, 1, 2, 3));

        assertThat(play.cues(EventType.FLOATED)).isEmpty();
        assertThat(play.world().players)
                .allMatch(player -> Scalars.flatDistance(player.entity.position(), play.at()) < 10);
    }

    @Test
    void aCompanionFightsOrdinaryEnemiesAndSparesThoseOfAPuzzle() {
        Room room = room().entity("guard", "sentry", 12, 1, 3.5, "'health': 12")
                .entity("step", "sentry", 5.5, 1, 5.5, "'speed': 0, 'moves': []")
                .with("'walkthrough': [{'fight': 'guard'}, {'await': 'step', 'at': [5.5, 5.5]}]");

        Play play = finish(withPlayers(room, 0, 1));

        assertThat(play.events("hit", "guard")).anyMatch(hit -> "player2".equals(hit.get("by")));
        assertThat(play.events("hit", "step")).noneMatch(hit -> "player2".equals(hit.get("by")));
    }

    @Test
    void aCompanionRevivesTheFallen() {
        Play play = withPlayers(room().with("'walkthrough': [{'go': [12, 3.5]}, {'wait': 500}]"), 0, 1, 2);

        finish(play.damage("player3", 99));

        assertThat(play.events("revived", "player3")).hasSize(1);
        assertThat(play.cues(EventType.FLOATED)).isEmpty();
    }

    @Test
    void anotherLeadsWhenTheLeaderIsDownAndRevivesItFirst() {
        Play play = withPlayers(room(), 0, 1);
        playUntil(play, () -> play.at().x() > 10).damage("player", 99);

        finish(play);

        assertThat(team.isLedBy(play.world().players.inSeat(1))).isTrue();
        assertThat(play.events("revived", "player")).hasSize(1);
    }

    @Test
    void anotherGoesOnWithTheWalkthroughWhenTheLeaderLeaves() {
        Room room = room().entity("first", "coin", 9.5, 1, 0.5)
                .entity("second", "coin", 20.5, 1, 6.5)
                .with("'walkthrough': [{'go': [9.5, 0.5]}, {'go': [20.5, 6.5]}]");
        Play play = withPlayers(room, 0, 3);
        playUntil(play, () -> play.at().x() > 12).session.leave("player");

        assertThat(finish(play).events("pickup")).hasSize(2);
    }
}
