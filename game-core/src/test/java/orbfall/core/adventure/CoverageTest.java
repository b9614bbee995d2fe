package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.model.DeathFlag;
import orbfall.core.model.HazardType;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Kind;
import orbfall.core.model.Model;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The adventure lets a player meet every part of the rules. Only what a walkthrough comes across is counted. */
class CoverageTest {
    private static final Set<Model> MET = Collections.newSetFromMap(new IdentityHashMap<>());
    private static final Set<HazardType> HAZARDS = EnumSet.noneOf(HazardType.class);

    @BeforeAll
    static void playEveryRoom() {
        RoomsTest.adventure().forEach(trial -> {
            Play play = trial.start(0);
            Bot bot = new Bot(BotType.EXACT, 0).thorough(level -> true);
            while (!play.world().progress.finished && play.tick() < Trial.PATIENCE) {
                play.hold(bot.next(play.world()), 1).session.events().clear();
                play.world().entities.all().forEach(entity -> MET.add(entity.model));
            }
            play.world().hazards.forEach(hazard -> HAZARDS.add(hazard.spec.type()));
        });
    }

    private static List<String> builtInLooks(Kind kind) {
        return Room.CONTENT.catalog.all().stream()
                .filter(model -> model.kind() == kind)
                .map(Model::look)
                .toList();
    }

    @Test
    void everyHazardType() {
        assertThat(HAZARDS).contains(HazardType.values());
    }

    @ParameterizedTest
    @EnumSource(names = {"ENEMY", "FIXTURE"})
    void everyModelOfAKind(Kind kind) {
        assertThat(MET.stream().map(Model::look).distinct()).containsAll(builtInLooks(kind));
    }

    @Test
    void everyItemMode() {
        assertThat(MET.stream()
                        .filter(model -> model.kind() == Kind.ITEM)
                        .map(Model::mode)
                        .distinct())
                .contains(ItemMode.values());
    }

    @ParameterizedTest
    @EnumSource(DeathFlag.class)
    void bothHalvesOfEveryDeathFlag(DeathFlag flag) {
        for (boolean inAir : List.of(false, true)) {
            assertThat(MET.stream()
                            .filter(model -> model.kind() == Kind.ENEMY)
                            .anyMatch(model -> model.health().deathConfig().has(flag, inAir)))
                    .as("in the air: " + inAir)
                    .isTrue();
        }
    }
}
