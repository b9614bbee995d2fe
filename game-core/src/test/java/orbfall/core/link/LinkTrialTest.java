package orbfall.core.link;

import static orbfall.core.Play.EAST;
import static orbfall.core.Play.USE;
import static orbfall.core.link.Links.check;
import static orbfall.core.link.Links.number;
import static orbfall.core.link.Links.open;
import static orbfall.core.link.Links.send;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.race.Attempt;
import orbfall.core.race.Course;
import orbfall.core.race.Race;
import orbfall.core.race.Trial;
import orbfall.core.replay.Tapes;
import org.junit.jupiter.api.Test;

class LinkTrialTest {
    private static final String GOAL = "'goal': {'min': [10, 1, 0], 'max': [12, 3, 3]}";

    /** The third level of the tutorial, with its enemy, moat and gate. */
    private static final String TUTORIAL_ROOM = """
            {
              "format": "orbfall-level", "version": 1, "name": "My room", "theme": "dunes",
              "terrain": [
                "222220022222..244",
                "22222002222222244",
                "22222002222222244",
                "222220022222..244"
              ],
              "start": [1.5, 1, 2],
              "models": {
                "captain": {
                  "extends": "sentry", "health": 8, "deathConfig": "default",
                  "onKill": [{ "setFlag": "beaten" }]
                }
              },
              "hazards": [{ "id": "moat", "type": "water", "min": [5, 0, 0], "max": [7, 0.7, 4] }],
              "entities": [
                { "model": "sword", "at": [3.5, 1, 1] },
                { "id": "guard", "model": "captain", "at": [10.5, 1, 2], "facing": "west" },
                { "model": "gate", "at": [13, 1, 2], "size": [0.5, 2.4, 4], "when": ["beaten"] },
                { "id": "prize", "model": "orb", "at": [16, 2.3, 2] }
              ],
              "goal": { "take": "prize" },
              "walkthrough": [{ "go": [8, 2] }, { "fight": "guard" }, { "wait": 240 }]
            }""";

    private static void step(Trial trial, Input input) {
        for (int rest = 0; !trial.tick(input); rest++) {
            assertThat(rest).as("ticks for which the game stood").isLessThanOrEqualTo(Trial.REST_TICKS);
        }
    }

    private static int finish(Trial trial, Input input) {
        while (trial.attempt().state() == Attempt.State.RUNNING) {
            step(trial, input);
        }
        return trial.attempt().ticks();
    }

    /** Plays the maker's own input from the start line, and asks for the very same game. */
    private static LinkTrial assertOpenerCanMatch(Play maker) {
        String json = send(maker.session);
        assertThat(check(json).verdict()).isEqualTo(Verdict.CLEAN);
        LinkTrial trial = open(json);
        Tapes tapes = maker.session.toReplay().tapes();
        while (trial.attempt().state() == Attempt.State.RUNNING) {
            step(trial, tapes.after(trial.attempt().session.ticks(), 0));
            assertThat(trial.ghost().ticks()).isEqualTo(trial.attempt().ticks());
        }
        assertThat(trial.attempt().world().hash()).isEqualTo(maker.world().hash());
        assertThat(trial.ghost().world().hash()).isEqualTo(maker.world().hash());
        assertThat(trial.attempt().ticks()).isEqualTo(number(trial.toJson(), "timeToBeat"));
        return trial;
    }

    /** Eight directions at full tilt, as keys give. */
    private static Input onKeys(Input wanted) {
        int x = Math.abs(wanted.stickX()) > 38 ? Integer.signum(wanted.stickX()) : 0;
        int z = Math.abs(wanted.stickZ()) > 38 ? Integer.signum(wanted.stickZ()) : 0;
        Input move = Input.move(x, z);
        return new Input(move.stickX(), move.stickZ(), wanted.buttons());
    }

    @Test
    void aTutorialRoomWithATwentySecondKeyboardClearFitsAChatMessage() {
        Play maker = Play.of(TUTORIAL_ROOM, "level", 0).idle(437);
        // Ten changes of keys a second, which is as fast as a person mashes, and less regular.
        Random random = new Random(0);
        int changes = 0;
        while (maker.tick() < 437 + 14 * 60) {
            int towardMiddle = maker.at().x() > 2.5 ? -1 : 1;
            Input move = Input.move(
                    random.nextInt(2) * towardMiddle,
                    random.nextInt(2) * (maker.at().z() > 2 ? -1 : 1));
            Button button = random.nextBoolean() ? Button.JUMP : Button.STRIKE;
            maker.hold(random.nextInt(3) == 0 ? move.with(button) : move, 2 + random.nextInt(8));
            changes++;
        }
        Bot bot = new Bot(BotType.EXACT, 0);
        for (int ticks = 0; !maker.world().progress.finished && ticks < 3000; ticks++) {
            maker.hold(onKeys(bot.next(maker.world())), 1);
        }

        LinkTrial opened = assertOpenerCanMatch(maker);

        assertThat(changes).isGreaterThan(140);
        assertThat(opened.attempt().ticks()).isGreaterThanOrEqualTo(20 * 60);
        String address = "https://someone.github.io/orbfall/" + LinkAddress.of(send(maker.session));
        assertThat(address.length()).isLessThanOrEqualTo(2000);
    }

    @Test
    void theOpenerStartsWhereTheMakerFirstMovedAndTheReplyIsAClearToo() {
        Room room = Room.flat(12, 3).sturdy().entity("foe", "sentry", 6, 1, 1.5).with(GOAL);
        Play maker = room.play().idle(900);
        String standing = maker.world().hash();
        maker.holdUntil(EAST.with(Button.JUMP), () -> maker.world().progress.finished);

        LinkTrial trial = assertOpenerCanMatch(maker);
        String reply = send(trial.attempt().session);

        assertThat(number(check(reply).toJson(), "ticks")).isEqualTo(maker.tick() - 900);
        trial.retry(false, false);
        for (int i = 0; i < 100; i++) {
            assertThat(trial.tick(Input.NONE)).isFalse();
        }
        assertThat(trial.attempt().world().hash()).isEqualTo(standing);
    }

    @Test
    void aFallAndALostLifeCostTheirTimeAndTheGhostGoesThroughThem() {
        Play maker = Room.flat(12, 3)
                .with("'triggers': [{'area': {'min': [5, 1, 0], 'max': [6, 3, 3]}, 'if': {'not': {'flag': 'died'}},"
                        + " 'do': [{'setFlag': 'died'}, {'kill': 'player'}]}]")
                .overPit()
                .with(GOAL)
                .play();
        maker.holdUntil(Input.move(-1, 0), () -> maker.saw("respawn"));
        maker.holdUntil(EAST, () -> maker.world().progress.finished);

        assertThat(maker.world().run.lives).isEqualTo(2);
        assertThat(assertOpenerCanMatch(maker).attempt().ticks()).isEqualTo(maker.tick());
    }

    @Test
    void readingIsNotTimedNorTheWaitThatFollowsIt() {
        Room room = Room.flat(12, 3).with(GOAL);
        int plain = finish(open(room.text()), EAST);
        room.with("'triggers': [{'do': [{'talk': ['Hello.', 'Go east.']}]}]");
        Play maker = room.play().idle(300).tap(USE).idle(200).hold(USE, 9).idle(250);
        maker.holdUntil(EAST, () -> maker.world().progress.finished);

        LinkTrial trial = open(send(maker.session));

        assertThat(number(trial.toJson(), "timeToBeat")).isEqualTo(plain);
        assertThat(trial.attempt().world().dialogue.open).isTrue();
        assertThat(open(room.text()).attempt().world().dialogue.open).isTrue();
        for (int i = 0; trial.attempt().world().dialogue.open; i++) {
            step(trial, i % 2 == 0 ? Input.NONE : USE);
        }
        assertThat(finish(trial, EAST)).isEqualTo(plain);
        assertThat(trial.ghost().state()).isEqualTo(Attempt.State.FINISHED);
    }

    @Test
    void theMakersMapBeforeTheStartAndAClickedAnswerAreTheGhostsToo() {
        Play maker = Room.flat(12, 3)
                .with(
                        "'triggers': [{'area': {'min': [4, 1, 0], 'max': [5, 3, 3]}, 'do': ["
                                + "{'ask': 'Open?', 'choices': [{'text': 'No'}, {'text': 'Yes', 'do': [{'setFlag': 'open'}]}]}]}]")
                .with("'exits': [{'min': [10, 1, 0], 'max': [12, 3, 3], 'to': 'boneyard', 'flag': 'open'}]")
                .play();
        maker.idle(30).impose("pause").idle(99).session.hold(null);
        maker.holdUntil(EAST, () -> maker.world().dialogue.open);
        maker.idle(120).session.choose(1);
        maker.holdUntil(EAST, () -> maker.world().progress.finished);

        LinkTrial trial = open(send(maker.session));
        assertThat(trial.attempt().world().hold()).isNull();
        while (!trial.attempt().world().dialogue.open) {
            step(trial, EAST);
        }
        trial.attempt().session.choose(1);

        assertThat(finish(trial, EAST)).isEqualTo(maker.tick() - 30 - 99 - 120);
        assertThat(trial.toJson().toMap()).containsEntry("counts", true);
        assertThat(trial.ghost().world().hash()).isEqualTo(maker.world().hash());
    }

    @Test
    void aLevelThatClearsItselfHasATimeAndCanStillBePlayed() {
        Room room = Room.flat(12, 3).start(11, 1, 1.5).with(GOAL);

        assertThat(number(check(send(room.play().idle(5).session)).toJson(), "ticks"))
                .isOne();
        assertThat(finish(open(room.text()), EAST)).isOne();
    }

    @Test
    void aBareLevelsFirstClearCanBeSentAndBecomesTheGhost() {
        LinkTrial trial = open(Room.flat(12, 3)
                .with("'exits': [{'min': [10, 1, 0], 'max': [12, 3, 3], 'to': 'boneyard'}]")
                .text());
        assertThat(trial.ghost()).isNull();

        int slow = finish(trial, new Input(60, 0, 0));

        assertThat(trial.tick(EAST)).as("the exit leads on").isFalse();
        assertThat(number(check(send(trial.attempt().session)).toJson(), "ticks"))
                .isEqualTo(slow);
        trial.retry(false, false);
        int fast = finish(trial, EAST);
        assertThat(trial.ghost().ticks()).isEqualTo(fast).isLessThan(slow);
        assertThat(number(trial.retry(false, false).toJson(), "timeToBeat")).isEqualTo(fast);
    }

    @Test
    void theOpenersAssistsAndTheHostsCallsShowInTheReply() {
        LinkTrial trial = open(Room.flat(12, 3).with(GOAL).text());
        finish(trial.retry(true, false), EAST);
        assertThat(check(send(trial.attempt().session)).verdict()).isEqualTo(Verdict.ASSISTED);

        LinkTrial next = open(send(trial.attempt().session));
        finish(next, EAST);
        assertThat(check(send(next.attempt().session)).verdict()).isEqualTo(Verdict.CLEAN);

        next.retry(false, false);
        new Play(next.attempt().session).setFlag("helped", true);
        finish(next, EAST);
        assertThat(next.toJson().toMap()).containsEntry("counts", false);
    }

    @Test
    void aCourseIsRacedUnderItsOwnRules() {
        Race race = Race.start(Course.of("island-landing"), Room.CONTENT, false, false);
        Bot bot = new Bot(BotType.EXACT, 0);
        race.tick(EAST);
        while (race.state() == Attempt.State.RUNNING) {
            race.tick(bot.next(race.world()));
        }
        String json = Link.write(race.session, Room.CONTENT, /* isRace= */ true, /* carriesGame= */ true);
        Tapes tapes = race.session.toReplay().tapes();

        LinkTrial trial = open(json);
        while (trial.attempt().state() == Attempt.State.RUNNING) {
            step(trial, tapes.after(trial.attempt().session.ticks(), 0));
        }

        assertThat(race.session.ticks()).as("with the scenes").isGreaterThan(race.ticks() + 1);
        assertThat(number(trial.toJson(), "timeToBeat")).isEqualTo(race.ticks());
        assertThat(trial.attempt().ticks()).isEqualTo(race.ticks());
        assertThat(trial.ghost().world().hash()).isEqualTo(race.world().hash());
        assertThat(check(json.replace("\"seed\":0", "\"seed\":1")).verdict()).isEqualTo(Verdict.HELPED);
    }
}
