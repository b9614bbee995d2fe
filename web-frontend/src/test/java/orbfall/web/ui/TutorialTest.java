package orbfall.web.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.session.Session;
import orbfall.core.world.Player;
import orbfall.web.Shipped;
import org.junit.jupiter.api.Test;

class TutorialTest {
    private final Session session = Shipped.start(Shipped.CONTENT.room(Shipped.CONTENT.rooms.get(0)));
    private final Tutorial tutorial = new Tutorial();
    private final Set<Tutorial.Lesson> offered = new LinkedHashSet<>();

    private void hold(Input input, int ticks) {
        for (int i = 0; i < ticks; i++) {
            session.tick(input);
            tutorial.tick(session.world(), session.world().firstPlayer());
            if (tutorial.lesson() != null) {
                offered.add(tutorial.lesson());
            }
        }
    }

    @Test
    void aPlayerWhoHesitatesIsPromptedUntilTheyAct() {
        hold(Input.NONE, 60);
        assertThat(tutorial.lesson()).isEqualTo(Tutorial.Lesson.MOVE);

        hold(Input.move(1, 0), 50);
        assertThat(tutorial.lesson()).isNull();

        hold(Input.NONE, 60);
        assertThat(tutorial.lesson()).as("before the stream").isEqualTo(Tutorial.Lesson.JUMP);

        hold(Input.NONE.with(Button.JUMP), 200);
        assertThat(tutorial.lesson()).isNull();
    }

    @Test
    void aPlayerWhoFallsInIsPromptedAtOnce() {
        while (session.world().firstPlayer().respawn.phase == null) {
            hold(Input.move(1, 0), 1);
        }
        hold(Input.NONE, 55);

        assertThat(tutorial.lesson()).isEqualTo(Tutorial.Lesson.JUMP);
    }

    @Test
    void aPlayerWhoWaitsByASwitchIsToldToStrike() {
        Session strip = Shipped.strip("'entities': [{'model': 'switch', 'at': [7, 1, 1.5]}]");
        for (int tick = 0; tick < 60; tick++) {
            strip.tick(tick == 0 ? Input.move(1, 0) : Input.NONE);
            tutorial.tick(strip.world(), strip.world().firstPlayer());
        }

        assertThat(tutorial.lesson()).isEqualTo(Tutorial.Lesson.STRIKE);
    }

    @Test
    void aPlayerFarFromTheirFriendIsToldForAWhileHowToFloat() {
        Session strip = Shipped.strip("'name': 'Strip'");
        strip.join();
        Player second = strip.world().players.inSeat(1);
        List<Tutorial.Lesson> lessons = new ArrayList<>();
        for (int tick = 0; tick < 700; tick++) {
            strip.tick(List.of(Input.NONE, tick < 100 ? Input.move(1, 0) : Input.NONE));
            tutorial.tick(strip.world(), second);
            lessons.add(tutorial.lesson());
        }

        assertThat(lessons.subList(0, 200)).containsOnlyNulls();
        assertThat(lessons.subList(250, 600)).containsOnly(Tutorial.Lesson.FLOAT);
        assertThat(lessons.subList(650, 700)).containsOnlyNulls();
    }

    @Test
    void aPlayerWhoKnowsTheWayIsNeverPrompted() {
        Bot bot = new Bot(BotType.EXACT, 0);
        while (!session.world().progress.finished) {
            hold(bot.next(session.world()), 1);
        }

        assertThat(offered).isEmpty();
    }
}
