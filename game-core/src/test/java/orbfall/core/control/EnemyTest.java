package orbfall.core.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.model.Action;
import orbfall.core.model.Animation;
import orbfall.core.model.HitBox;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Kind;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnemyTest {
    static List<String> attackers() {
        return List.of(
                "sentry",
                "tethered",
                "skater",
                "rattler",
                "bat",
                "slinger",
                "bomber",
                "rider",
                "broodmother",
                "spiderling",
                "brute");
    }

    private static Room arena() {
        return Room.flat(21, 15).start(8.5, 1, 7.5).sturdy();
    }

    @ParameterizedTest
    @MethodSource("attackers")
    void eachHurtsAPlayerWhoStandsStill(String model) {
        Play play = arena().entity("foe", model, 12.5, 1, 7.5).play().idle(600);

        assertThat(play.player().vitals.health).isLessThan(999);
    }

    @Test
    void aSolidEnemyIsNotInItsOwnWay() {
        Play play = Room.flat(14, 3)
                .entity("guard", "sentry", 10.5, 1, 1.5, "'solid': true, 'sight': 99, 'size': [1.2, 1, 1.2]")
                .play();

        assertThat(play.idle(400).damageTo("player")).isNotEmpty();
    }

    @Test
    void everyAttackShowsItselfTwentyTicksAhead() {
        List<Animation> attacks = Room.CONTENT.catalog.all().stream()
                .filter(model -> model.kind() == Kind.ENEMY)
                .flatMap(model -> model.animations().values().stream())
                .toList();
        Stream<Integer> blows =
                attacks.stream().flatMap(attack -> attack.hits().stream()).map(HitBox::from);
        Stream<Integer> launches = attacks.stream()
                .flatMap(attack -> attack.events().stream())
                .filter(cue -> cue.script().stream().anyMatch(EnemyTest::spawnsDanger))
                .map(Animation.Cue::frame);

        assertThat(blows).isNotEmpty().allMatch(frame -> frame >= 20);
        assertThat(launches).isNotEmpty().allMatch(frame -> frame >= 20);
    }

    private static boolean spawnsDanger(Action action) {
        return action instanceof Action.Spawn spawn
                && !Room.CONTENT.catalog.get(spawn.model()).is(ItemMode.EFFECT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sentry", "rattler", "slinger", "bomber", "broodmother", "spiderling", "brute"})
    void eachFindsItsWayRoundAWallWithoutFallingIn(String model) {
        Play play = Room.of(
                        "22229922222",
                        "22229922222",
                        "22229922222",
                        "2222..22222",
                        "22222222222",
                        "22222222222",
                        "22222222222")
                .overPit()
                .sturdy()
                .entity("foe", model, 8.5, 1, 1.5, "'sight': 12")
                .play();

        play.idleUntil(() -> play.entity("foe").vitals.stance == CombatState.ATTACKING);

        assertThat(play.events("hazard")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"slinger", "bomber", "mender"})
    void thoseThatKeepAwayBackOffButNotOverAnEdge(String model) {
        Play play = Room.flat(5, 3)
                .overPit()
                .sturdy()
                .entity("foe", model, 2.6, 1, 1.5, "'moves': []")
                .play();

        play.idle(400);

        assertThat(play.entity("foe").position().x()).isGreaterThan(3);
        assertThat(play.events("hazard")).isEmpty();
    }

    @Test
    void oneKnockedOntoABushClimbsDown() {
        Play play = arena().entity("bush", "bush", 11.5, 1, 7.5)
                .entity("foe", "sentry", 11.5, 2, 7.5)
                .play();

        assertThat(play.idle(400).events("hit", "player")).isNotEmpty();
    }

    @Test
    void aMixedCrowdTakesTurns() {
        Room room = arena();
        attackers().forEach(model -> room.entity(model, model, 5 + attackers().indexOf(model), 1, 4));
        Play play = room.play();
        long most = 0;

        for (int tick = 0; tick < 1500; tick++) {
            Stream<Entity> all = play.idle(1).world().entities.all().stream();
            most = Math.max(
                    most,
                    all.filter(entity -> entity.isAlive() && entity.vitals.stance == CombatState.ATTACKING)
                            .count());
        }

        assertThat(most).isEqualTo(2);
    }

    @Test
    void aMenderRaisesACorpseUnlessItIsInterrupted() {
        Room room = Room.flat(12, 3)
                .sturdy()
                .entity("bones", "rattler", 7, 1, 1.5)
                .entity("mender", "mender", 2.7, 1, 1.5, "'speed': 0");
        Play left = room.play().damage("bones", 9).idle(130);
        Play struck = room.play().damage("bones", 9).idle(80).tap(Play.STRIKE).idle(48);

        assertThat(left.entity("bones").vitals.health).isEqualTo(4);
        assertThat(struck.entity("bones").isCorpse()).isTrue();
    }

    @Test
    void aMenderGoesRoundAWallToACorpse() {
        Play play = Room.of(
                        "2222222222229222222222",
                        "2222222222229222222222",
                        "2222222222229222222222",
                        "2222222222229222222222",
                        "2222222222222222222222")
                .sturdy()
                .start(21.5, 1, 4.5)
                .entity("bones", "rattler", 3.5, 1, 0.5)
                .entity("mender", "mender", 14.5, 1, 0.5)
                .play();

        assertThat(play.damage("bones", 9).idle(600).events("revived", "bones")).hasSize(1);
    }

    @Test
    void aBatCrossesAPitAndFallsIntoItWhenItDies() {
        Play play = Room.strip("222......")
                .overPit()
                .sturdy()
                .entity("bat", "bat", 6.5, 2.5, 1.5)
                .play()
                .idle(5);
        assertThat(play.entity("bat").position().y()).isGreaterThan(2);

        play.damage("bat", 1).idle(90);

        assertThat(play.kills("bat")).containsExactly("take_damage_common_pit");
    }

    @Test
    void aWispFollowsAPlayerWhoStepsAside() {
        Play play = arena().entity("foe", "slinger", 14.5, 1, 7.5, "'moves': ['conjure']", "'rest': 999")
                .play();
        play.idleUntil(() -> !play.all("wisp").isEmpty());

        play.hold(Input.move(0, 1), 25).idle(150);

        assertThat(play.events("hit", "player")).hasSize(1);
    }

    @Test
    void aRiderWhoIsKnockedDownLosesHisBoarAndFightsOnFoot() {
        Play play = arena().entity("foe", "rider", 9.8, 1, 7.5).play();
        assertThat(play.entity("foe").links.mount).isNotNull();

        play.mashUntil(() -> play.entity("foe").links.mount == null);
        play.idleUntil(() -> play.entity("foe").isPlaying("attack"));

        assertThat(play.idle(200).all("boar")).isEmpty();
    }
}
