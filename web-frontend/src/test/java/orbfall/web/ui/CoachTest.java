package orbfall.web.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.Set;
import orbfall.core.bot.Bot;
import orbfall.core.bot.Skill;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.session.Session;
import orbfall.web.Shipped;
import org.junit.jupiter.api.Test;

class CoachTest {
    private final Session session = Shipped.start(Shipped.CONTENT.room(Shipped.CONTENT.rooms.get(0)));
    private final Coach coach = new Coach();
    private final Set<Coach.Lesson> offered = new LinkedHashSet<>();

    private void hold(Input input, int ticks) {
        for (int i = 0; i < ticks; i++) {
            session.tick(input);
            coach.tick(session.world());
            if (coach.lesson() != null) {
                offered.add(coach.lesson());
            }
        }
    }

    @Test
    void aPlayerWhoHesitatesIsPromptedUntilTheyAct() {
        hold(Input.NONE, 60);
        assertThat(coach.lesson()).isEqualTo(Coach.Lesson.MOVE);

        hold(Input.move(1, 0), 50);
        assertThat(coach.lesson()).isNull();

        hold(Input.NONE, 60);
        assertThat(coach.lesson()).as("before the stream").isEqualTo(Coach.Lesson.JUMP);

        hold(Input.NONE.with(Button.JUMP), 200);
        assertThat(coach.lesson()).isNull();
    }

    @Test
    void aPlayerWhoFallsInIsPromptedAtOnce() {
        while (session.world().respawn.phase == null) {
            hold(Input.move(1, 0), 1);
        }
        hold(Input.NONE, 55);

        assertThat(coach.lesson()).isEqualTo(Coach.Lesson.JUMP);
    }

    @Test
    void aPlayerWhoKnowsTheWayIsNeverPrompted() {
        Bot bot = new Bot(Skill.EXACT, 0);
        while (!session.world().progress.finished) {
            hold(bot.next(session.world()), 1);
        }

        assertThat(offered).isEmpty();
    }
}
