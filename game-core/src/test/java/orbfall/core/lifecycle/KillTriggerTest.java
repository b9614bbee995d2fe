package orbfall.core.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.json.Words;
import orbfall.core.model.KillTrigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Brings about the situation of each kill trigger, and sees what the game makes of it. */
class KillTriggerTest {
    /** A game in which an entity of {@code model} is about to be killed. */
    private record Situation(String model, Play play) {}

    @Test
    void theTriggersAreNumberedFromNoneToWalkOutOfBounds() {
        List<String> words = Words.ofAll(KillTrigger.values());

        assertThat(words).hasSize(46).startsWith("none", "all").endsWith("unsummon", "walk_out_of_bounds");
        assertThat(words.indexOf("script_killentity_user_0")).isEqualTo(24);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void firesInItsSituation(KillTrigger trigger) {
        Situation situation = situationOf(trigger);
        Play play = situation.play;

        play.idleUntil(() -> !play.killsOfModel(situation.model).isEmpty());

        assertThat(play.killsOfModel(situation.model)).containsOnly(Words.of(trigger));
    }

    private static Situation situationOf(KillTrigger trigger) {
        return switch (trigger) {
            case NONE -> throw new AssertionError("never fires");
            case ALL -> thePlayerLeavesByAnExit();
            case ANIMAL_RUN_OUT_OF_BOUNDS -> new Situation("boar", far("rider").damage("it", 99));
            case AUTOKILL_ATTACK_HIT -> new Situation("star", near("slinger"));
            case AUTOKILL_ANIMATION_COMPLETE_DEFINED_LOOP_MAX ->
                new Situation("shockwave", far("shockwave", "'animations': {'idle': {'endFrame': 5}}"));
            case AUTOKILL_ANIMATION_COMPLETE_UNDEFINED_LOOP_MAX -> new Situation("shockwave", near("brute"));
            case BOMB_EXPLODE_ANIMATION_COMPLETE -> new Situation("bomb", near("bomber"));
            case BOMB_EXPLODE_ANIMATION_UNAVAILABLE ->
                new Situation("bomb", far("bomb", "'animations': {'explode': null}"));
            case BIND_ANIMATION_MATCH -> aMenderFinishesCasting();
            case BIND_FRAME_MATCH -> new Situation("glint", near("brute"));
            case DAMAGE_ON_LANDING -> new Situation("cinder", far("bomb"));
            case DROP_NO_HEALTH -> new Situation("dummy", far("dummy", "'dropIn': 4", "'health': 0"));
            case LEVEL_GAME_OVER -> theLastLifeIsLost();
            case LIFESPAN -> new Situation("flame", far("firepot").damage("it", 1));
            case OBSTACLE_FALL_NO_DEATH_ANIMATION ->
                new Situation("pot", atHand("pot").tap(Play.STRIKE));
            case OBSTACLE_FLY_OUT_OF_BOUNDS ->
                new Situation("barrel", atHand("barrel").tap(Play.STRIKE));
            case OUT_OF_BOUNDS ->
                new Situation("coin", far("dummy", "'onInit': [{'spawn': 'coin', 'velocity': [1, 0.2, 0]}]"));
            case RECURSIVE_DAMAGE -> aCorpseLiesInAFire();
            case PARENT_KILL_ALL -> aParentDiesAfterSpawning("slinger", "wisp", "'moves': ['conjure']");
            case PARENT_KILL_SUMMON -> aParentDiesAfterSpawning("broodmother", "spiderling", "'rest': 999");
            case PIT ->
                new Situation(
                        "rattler",
                        byAnEdge("rattler")
                                .damage("it", 9)
                                .idle(40)
                                .tap(Play.USE)
                                .tap(Play.USE));
            case PLAYER_DEATH ->
                new Situation(
                        "wick",
                        Room.flat(9, 3).entity("it", "brute", 4.5, 1, 1.5).play());
            case SCRIPT_DAMAGEENTITY -> new Situation("coin", far("coin", "'onInit': [{'damage': 1}]"));
            case SCRIPT_KILLENTITY_UNDEFINED -> new Situation("dummy", far("dummy", "'onInit': [{'kill': '@self'}]"));
            case SCRIPT_KILLENTITY_USER_0,
                    SCRIPT_KILLENTITY_USER_1,
                    SCRIPT_KILLENTITY_USER_2,
                    SCRIPT_KILLENTITY_USER_3,
                    SCRIPT_KILLENTITY_USER_4,
                    SCRIPT_KILLENTITY_USER_5,
                    SCRIPT_KILLENTITY_USER_6,
                    SCRIPT_KILLENTITY_USER_7,
                    SCRIPT_KILLENTITY_USER_8,
                    SCRIPT_KILLENTITY_USER_9 ->
                new Situation(
                        "dummy", far("dummy", "'onInit': [{'kill': '@self', 'trigger': '" + Words.of(trigger) + "'}]"));
            case SMARTBOMB -> aFlareIsTakenUnderFire();
            case SPAWN_OVERRIDE ->
                new Situation(
                        "wisp",
                        near(
                                "slinger",
                                "'moves': ['conjure']",
                                "'rest': 0",
                                "'animations': {'conjure': {'ticks': 43}}"));
            case STAR_OUT_OF_BOUNDS -> aStarIsDodged();
            case STEAM_ANIMATION_COMPLETE -> new Situation("steam", far("vent"));
            case SUICIDE -> new Situation("sentry", far("sentry").damage("it", 9));
            case TAKE_DAMAGE_BIKER_PIT -> aRiderIsLuredOverAnEdge();
            case TAKE_DAMAGE_COMMON_FALL ->
                new Situation("spiderling", atHand("spiderling").tap(Play.STRIKE));
            case TAKE_DAMAGE_COMMON_PIT -> aSentryIsKnockedOverAnEdge();
            case TEXT_ANIMATION_COMPLETE -> new Situation("speech", far("dummy", "'onInit': [{'say': 'Hello'}]"));
            case TAKE_DAMAGE_OBSTACLE_PIT ->
                new Situation("pot", byAnEdge("pot").idle(1).tap(Play.USE).tap(Play.USE));
            case UNSUMMON -> new Situation("spiderling", near("broodmother"));
            case WALK_OUT_OF_BOUNDS -> new Situation("sparrow", far("sparrow").hold(Play.EAST, 150));
        };
    }

    private static Room field() {
        return Room.flat(20, 7).start(4.5, 1, 3.5).sturdy();
    }

    private static Play atHand(String model) {
        return field().entity("it", model, 5.5, 1, 3.5).play();
    }

    private static Play near(String model, String... overrides) {
        return field().entity("it", model, 10, 1, 3.5, overrides).play();
    }

    private static Play far(String model, String... overrides) {
        return field().entity("it", model, 15.5, 1, 3.5, overrides).play();
    }

    private static Play byAnEdge(String model) {
        return Room.strip("2222").overPit().entity("it", model, 2.4, 1, 1.5).play();
    }

    private static Situation thePlayerLeavesByAnExit() {
        Play play = field().with("'exits': [{'min': [6, 1, 3], 'max': [7, 2, 4], 'to': 'island-landing'}]")
                .play();
        return new Situation("wick", play.hold(Play.EAST, 20));
    }

    private static Situation aMenderFinishesCasting() {
        Play play = field().entity("bones", "rattler", 10, 1, 3.5)
                .entity("mender", "mender", 13, 1, 3.5)
                .play();
        return new Situation("aura", play.damage("bones", 9));
    }

    private static Situation theLastLifeIsLost() {
        Play play = Room.flat(9, 3)
                .with("'player': {'followers': ['tuck']}")
                .entity("it", "brute", 4.5, 1, 1.5)
                .play();
        play.idleUntil(() -> play.events("room").size() == 3);
        play.forgetKills();
        return new Situation("tuck", play);
    }

    private static Situation aCorpseLiesInAFire() {
        Play play = field().entity("bones", "rattler", 15.5, 1, 3.5)
                .play()
                .damage("bones", 9)
                .idle(40);
        return new Situation("rattler", play.call("'call': 'spawn', 'model': 'flame', 'at': [15.5, 1, 3.5]"));
    }

    private static Situation aParentDiesAfterSpawning(String parent, String child, String override) {
        Play play = near(parent, override);
        play.idleUntil(() -> !play.all(child).isEmpty());
        return new Situation(child, play.damage("it", 99));
    }

    private static Situation aFlareIsTakenUnderFire() {
        Play play = field().entity("it", "slinger", 10.5, 1, 3.5)
                .entity("flare", "flare", 3.3, 1, 3.5)
                .play();
        play.idleUntil(() -> !play.all("star").isEmpty());
        return new Situation("star", play.hold(Input.move(-1, 0), 10));
    }

    private static Situation aStarIsDodged() {
        Play play = near("slinger", "'rest': 999");
        play.idleUntil(() -> !play.all("star").isEmpty());
        return new Situation("star", play.hold(Input.move(0, 1), 15));
    }

    private static Situation aRiderIsLuredOverAnEdge() {
        Play play = Room.flat(9, 7)
                .overPit()
                .start(1.5, 1, 3.5)
                .entity("it", "rider", 5.5, 1, 3.5)
                .play();
        play.idleUntil(() -> play.entity("it").isPlaying("charge"));
        return new Situation("rider", play.hold(Input.move(0, 1), 20));
    }

    private static Situation aSentryIsKnockedOverAnEdge() {
        Play play = byAnEdge("sentry");
        play.mashUntil(() -> !play.has("it"));
        return new Situation("sentry", play);
    }
}
