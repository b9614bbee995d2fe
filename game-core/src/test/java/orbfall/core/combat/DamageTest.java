package orbfall.core.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.model.DeathState;
import orbfall.core.world.CombatState;
import org.junit.jupiter.api.Test;

class DamageTest {
    private static Play facing(String model, String way) {
        return Room.flat(12, 3)
                .sturdy()
                .model("foe", "'extends': '" + model + "', 'behaviour': 'none'")
                .entity("foe", "foe", 2.8, 1, 1.5, "'facing': '" + way + "'")
                .play();
    }

    @Test
    void aStrikeInTheAirReachesWhatOneOnTheGroundCannot() {
        Play play = Room.flat(9, 3)
                .entity("bat", "bat", 2.5, 2.5, 1.5, "'behaviour': 'none'")
                .play();
        assertThat(play.tap(Play.STRIKE).idle(30).saw("hit")).isFalse();

        play.hold(Play.JUMP, 8).tap(Play.STRIKE).idle(5);

        assertThat(play.entity("bat").death.is(DeathState.AIR)).isTrue();
    }

    @Test
    void aBrutesArmourTurnsBlowsFromTheFrontButNotFromBehind() {
        Play front = facing("brute", "west");
        front.mashUntil(() -> front.events("hit").size() == 3);
        Play back = facing("brute", "east");
        back.mashUntil(() -> back.events("hit").size() == 3);

        assertThat(front.damageTo("foe")).containsExactly(0.0, 0.0, 1.0);
        assertThat(front.entity("foe").vitals.stance).isEqualTo(CombatState.READY);
        assertThat(back.damageTo("foe")).containsExactly(2.0, 2.0, 4.0);
        assertThat(back.entity("foe").vitals.stance).isEqualTo(CombatState.DOWN);
    }

    @Test
    void fireHurtsABruteFromAnySide() {
        Play play = facing("brute", "west").damage("foe", 1, "'type': 'burn'", "'from': 'player'");

        assertThat(play.damageTo("foe")).containsExactly(3.0);
    }

    @Test
    void damageOverTimeComesAtItsIntervalsAndEndsThroughTheDeathSequence() {
        Play play = facing("dummy", "west")
                .damage("foe", 1, "'overTime': {'damage': 2, 'every': 10, 'times': 3}")
                .idle(100);
        assertThat(play.events("hit", "foe")).extracting(hit -> hit.get("tick")).containsExactly(0.0, 10.0, 20.0, 30.0);
        assertThat(play.entity("foe").vitals.health).isEqualTo(3);

        play.damage("foe", 0, "'type': 'poison'", "'overTime': {'every': 10, 'times': 9}")
                .idle(300);

        assertThat(play.kills("foe")).containsExactly("suicide");
    }

    @Test
    void aSlamHurtsAgainOnLanding() {
        Play play = Room.flat(12, 3)
                .start(5.5, 1, 1.5)
                .entity("brute", "brute", 7.3, 1, 1.5, "'facing': 'west'")
                .play();
        play.idleUntil(() -> play.saw("hit"));
        assertThat(play.idle(20).player().vitals.health).isEqualTo(4);

        play.idleUntil(() -> play.player().body.grounded);

        assertThat(play.player().vitals.health).isEqualTo(3);
    }

    @Test
    void thePlayerIsSparedForAMomentAfterABlow() {
        Play play = Room.flat(9, 3)
                .sturdy()
                .entity("fire", "flame", 1.5, 1, 1.5, "'fixed': true")
                .play()
                .idle(190);

        List<Double> blows = play.events("hit", "player").stream()
                .filter(hit -> hit.get("by") != null)
                .map(hit -> (Double) hit.get("tick"))
                .toList();
        assertThat(blows).hasSizeGreaterThan(1);
        assertThat(blows.get(1) - blows.get(0)).isGreaterThanOrEqualTo(70);
    }

    @Test
    void aShotHitsTheFirstThingInItsWayHoweverFastAndNeverItsOwner() {
        Play play = Room.flat(30, 3)
                .entity(
                        "owner",
                        "dummy",
                        5,
                        1,
                        1.5,
                        "'onInit': [{'spawn': 'star', 'positionOffset': [0, 0.5, 0], 'velocity': [20, 0, 0]}]")
                .entity("second", "dummy", 15, 1, 1.5)
                .entity("first", "dummy", 12, 1, 1.5)
                .play()
                .idle(3);

        assertThat(play.events("hit")).extracting(hit -> hit.get("entity")).containsExactly("first");
    }

    @Test
    void aSmartBombHurtsEveryEnemyAndNothingElse() {
        Play play = Room.flat(30, 3)
                .entity("flare", "flare", 1.5, 1, 1.5)
                .entity("near", "dummy", 5, 1, 1)
                .entity("far", "dummy", 28, 1, 1)
                .entity("pot", "pot", 3, 1, 1)
                .play()
                .idle(2);

        assertThat(play.events("hit")).extracting(hit -> hit.get("entity")).containsExactly("near", "far");
    }
}
