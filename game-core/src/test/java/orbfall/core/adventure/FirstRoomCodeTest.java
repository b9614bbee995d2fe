package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.level.Realm;
import orbfall.core.model.Action;
import orbfall.core.model.Animation;
import orbfall.core.model.Behaviour;
import orbfall.core.model.BuiltInFunction;
import orbfall.core.model.FixtureSpec.Role;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Loadout;
import orbfall.core.model.Model;
import org.junit.jupiter.api.Test;

/** A browser plays the first room before the rules that are marked for {@code Part.REST} have come. */
class FirstRoomCodeTest {
    @Test
    void nothingInItNeedsThoseRules() {
        Play play = new Trial(Room.CONTENT.game.start(), Realm.MAIN).start(0);
        Set<Model> models = Collections.newSetFromMap(new IdentityHashMap<>());
        Bot bot = new Bot(BotType.EXACT, 0);
        while (!play.world().progress.finished && play.tick() < Trial.PATIENCE) {
            play.hold(bot.next(play.world()), 1);
            play.world().entities.all().forEach(entity -> models.add(entity.model));
        }

        assertThat(play.world().progress.finished).isTrue();
        assertThat(play.world().level.waves()).isEmpty();
        assertThat(play.world().run.tools).containsExactly(Loadout.Tool.ICICLE);
        assertThat(play.world().run.gifts).isEmpty();
        assertThat(models).allSatisfy(model -> {
            assertThat(model.ai().behaviour())
                    .isIn(Behaviour.NONE, Behaviour.MELEE, Behaviour.FOLLOW, Behaviour.BOLT, Behaviour.FLEE);
            assertThat(model.fixture().role()).isIn(Role.NONE, Role.GATE);
            assertThat(model.is(ItemMode.BOMB)).isFalse();
            assertThat(actionsOf(model))
                    .noneMatch(action -> action instanceof Action.Call call && call.builtIn() != BuiltInFunction.THROW);
        });
    }

    private static List<Action> actionsOf(Model model) {
        List<Action> actions = new ArrayList<>();
        for (Animation animation : model.animations().values()) {
            actions.addAll(animation.script());
            animation.events().forEach(cue -> actions.addAll(cue.script()));
        }
        return actions;
    }
}
