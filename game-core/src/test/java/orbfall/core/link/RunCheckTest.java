package orbfall.core.link;

import static orbfall.core.Play.EAST;
import static orbfall.core.link.Links.check;
import static orbfall.core.link.Links.number;
import static orbfall.core.link.Links.send;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.check.GameCheck;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.model.Hold;
import orbfall.core.save.Storage;
import orbfall.core.script.HostScripts;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.session.SessionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCheckTest {
    private static final String GAME = """
            {"format": "orbfall-game", "version": 1, "id": "moth", "start": "porch", "rooms": {
              "porch": {"terrain": ["22222"], "start": [0.5, 1, 0.5],
                "exits": [{"min": [4, 1, 0], "max": [5, 3, 1], "to": "attic"}]},
              "attic": {"terrain": ["22222"], "start": [0.5, 1, 0.5], "goal": {"min": [4, 1, 0], "max": [5, 3, 1]}}}}""";

    private static Room dash() {
        return Room.flat(12, 3).with("'goal': {'min': [10, 1, 0], 'max': [12, 3, 3]}");
    }

    private static Play clear(Play play) {
        play.holdUntil(EAST, () -> play.world().progress.finished);
        return play;
    }

    private static Verdict verdictAfter(Consumer<Play> midway) {
        Play play = dash().play().hold(EAST, 20);
        midway.accept(play);
        return check(send(clear(play).session)).verdict();
    }

    @Test
    void aClearIsTimedFromTheFirstInputToTheFinish() {
        int ticks = clear(dash().play()).tick();
        Play late = clear(dash().play().idle(5000)).idle(200);

        Json facts = check(send(late.session)).toJson();

        assertThat(facts.member("verdict").text).isEqualTo("clean");
        assertThat(number(facts, "ticks")).isEqualTo(ticks);
    }

    @Test
    void whatAPlayersOwnMenusDoLeavesAClearClean() {
        assertThat(verdictAfter(play -> play.session.restartRoom())).isEqualTo(Verdict.CLEAN);
        assertThat(verdictAfter(play -> play.session.rewind(15))).isEqualTo(Verdict.CLEAN);
        assertThat(verdictAfter(play -> play.session.assist(false, false, true)))
                .isEqualTo(Verdict.CLEAN);
        assertThat(verdictAfter(play -> play.impose("pause").idle(50).session.hold(null)))
                .isEqualTo(Verdict.CLEAN);
    }

    @Test
    void aHostsCallOrASecondPlayerIsHelpAndIsNotBelieved() {
        assertThat(verdictAfter(play -> play.setFlag("open", true))).isEqualTo(Verdict.HELPED);
        assertThat(verdictAfter(play -> play.spawn("a", "apple", 3, 1, 1))).isEqualTo(Verdict.HELPED);
        assertThat(verdictAfter(play -> play.call("'call': 'steer', 'id': 'player', 'velocity': [0.5, 0, 0]")))
                .isEqualTo(Verdict.HELPED);
        assertThat(verdictAfter(play -> play.session.join())).isEqualTo(Verdict.HELPED);
        assertThat(verdictAfter(play -> play.impose("cutscene").session.hold(null)))
                .isEqualTo(Verdict.HELPED);
    }

    @Test
    void theMapCannotEndAScriptsHold() {
        Play play = dash().with("'triggers': [{'do': [{'hold': 'cutscene'}]}]")
                .play()
                .idle(5);
        assertThat(play.world().hold()).isEqualTo(Hold.CUTSCENE);
        play.impose("pause").session.hold(null);

        assertThat(check(send(clear(play).session)).verdict()).isEqualTo(Verdict.HELPED);
    }

    @Test
    void anAssistThatWasEverOnMarksTheRun() {
        assertThat(verdictAfter(play -> play.session.assist(false, true))).isEqualTo(Verdict.ASSISTED);
        assertThat(verdictAfter(play -> {
                    play.session.assist(true, false);
                    play.idle(1).session.assist(false, false);
                }))
                .isEqualTo(Verdict.ASSISTED);
    }

    @Test
    void aPagesScriptThatChangedTheRunIsHelp() {
        Game game = new Game();
        game.defineScript("boost", context -> game.setFlag("boosted", true));
        game.load(dash().with("'triggers': [{'do': [{'call': 'boost'}]}]").text());
        game.step(200, EAST);

        assertThat(check(Links.inflate(game.exportLink())).verdict()).isEqualTo(Verdict.HELPED);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lives | 9",
                "coins | 50",
                "flags | [\"open\"]",
                "tools | [\"shield\"]",
                "orbs | [1]",
                "followers | [\"sentry\"]",
                "vars | {\"keys\": 3}",
                "hub | \"lighthouse\""
            })
    void aHeadStartIsHelpEvenWithNoHashToBetrayIt(String field, String value) {
        Json link = parse(send(clear(dash().play()).session)).put("hash", "");
        assertThat(check(link.toString()).verdict()).isEqualTo(Verdict.CLEAN);

        link.member("run").put(field, parse(value));

        assertThat(check(link.toString()).verdict()).isEqualTo(Verdict.HELPED);
    }

    @Test
    void aRunThatStopsShortHasNoTimeAndNoGhost() {
        RunCheck check = check(send(dash().play().hold(EAST, 30).session));

        assertThat(check.verdict()).isEqualTo(Verdict.UNFINISHED);
        assertThat(check.ghost()).isNull();
        assertThat(check.toJson().toMap()).doesNotContainKey("ticks");
    }

    @Test
    void anAlteredLinkIsRefusedOrDisbelievedOrStillHasItsTrueTime() {
        Play play =
                clear(dash().play().idle(12).hold(Play.JUMP, 9).hold(EAST, 14).idle(7));
        String json = send(play.session);
        int ticks = number(check(json).toJson(), "ticks");
        Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
        Random random = new Random(1);
        for (int at = 0; at < json.length(); at++) {
            char other = "0123456789".charAt(random.nextInt(10));
            try {
                RunCheck check = check(json.substring(0, at) + other + json.substring(at + 1));
                seen.add(check.verdict());
                if (check.verdict() == Verdict.CLEAN) {
                    assertThat(number(check.toJson(), "ticks")).as("at " + at).isEqualTo(ticks);
                }
            } catch (BadFileException refused) {
                assertThat(refused).hasMessageContaining("error");
            }
        }
        assertThat(seen).contains(Verdict.ALTERED, Verdict.HELPED, Verdict.CLEAN);
    }

    @Test
    void aBrawlsScoreIsThatOfPlayingItAgain() {
        Session brawl = new Launcher(Room.CONTENT, Storage.inMemory(), "save", () -> "run")
                .dailyBrawl("2028-02-29")
                .start();
        Bot bot = new Bot(BotType.EXACT, 0);
        while (brawl.world().run.brawlWaves == 0) {
            brawl.tick(bot.next(brawl.world()));
        }
        String json = send(brawl);

        assertThat(check(json).verdict()).isEqualTo(Verdict.CLEAN);
        assertThat(check(json).score()).isPositive().isEqualTo(brawl.world().run.score);
        assertThat(Link.read(json, Room.CONTENT).toJson().toMap())
                .containsEntry("kind", "brawl")
                .containsEntry("seed", 20280229.0);
        assertThat(check(json.replace("20280229", "20280301")).score()).isZero();
    }

    @Test
    void aGameInOneFileTravelsWithItsClear() {
        Game game = new Game();
        game.load(GAME);
        game.step(40);
        game.step(200, EAST);
        String json = Links.inflate(game.exportLink());
        GameFiles carried = GameFiles.of(Collections.singletonMap(
                GameFiles.MANIFEST, parse(json).member("gameFile").toString()));
        Content content = GameCheck.read(Room.CONTENT, carried, name -> false).content();

        assertThat(check(json, content).verdict()).isEqualTo(Verdict.CLEAN);
        assertThat(number(check(json, content).toJson(), "ticks")).isBetween(100, 200);
        assertThatThrownBy(() -> check(json)).hasMessageContaining("is of the game \"moth\"");

        Session fromLastRoom =
                SessionFactory.ofRoom("attic", "moth", 0, "main", content).start();
        new Play(fromLastRoom).hold(EAST, 100);
        assertThat(check(Link.write(fromLastRoom, content, false, false), content)
                        .verdict())
                .isEqualTo(Verdict.HELPED);
    }

    @Test
    void aLinkToABuiltInRoomNamesItAndIsStillAReplay() {
        Play play = Play.builtIn("boneyard", 3).hold(EAST, 60);
        String json = send(play.session);
        assertThat(parse(json).member("level").text).isEqualTo("boneyard");

        Session again = SessionFactory.ofReplay(json, "link", Room.CONTENT, new HostScripts())
                .start();
        new Play(again).hold(Input.NONE, 60);

        assertThat(again.warnings()).isEmpty();
        assertThat(again.world().hash()).isEqualTo(play.world().hash());
        assertThatThrownBy(() -> check(json.replace("boneyard", "boneyrd"))).hasMessageContaining("unknown room");
    }

    private static Json parse(String json) {
        return JsonParser.parse(json, new Problems("link")).json();
    }
}
