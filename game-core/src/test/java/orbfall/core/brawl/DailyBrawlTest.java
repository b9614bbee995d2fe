package orbfall.core.brawl;

import static orbfall.core.brawl.Shortcuts.loseLife;
import static orbfall.core.brawl.Shortcuts.winWave;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.List;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.save.DailyScores;
import orbfall.core.save.GameId;
import orbfall.core.save.Storage;
import orbfall.core.session.GameSnapshot;
import orbfall.core.session.Launcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DailyBrawlTest {
    private static final String DATE = "2028-02-29";

    private final Storage storage = Storage.inMemory();
    private final Launcher tab = tabOn(storage);

    private static Launcher tabOn(Storage storage) {
        return new Launcher(Room.CONTENT, storage, "save", () -> "run");
    }

    private static int score(Launcher tab, Play play, int waves) {
        for (int wave = 0; wave < waves; wave++) {
            winWave(play);
            tab.saveIfChanged();
        }
        return play.world().run.score;
    }

    private static Play daily(Launcher tab, String date) {
        return new Play(tab.dailyBrawl(date).start());
    }

    private static List<Json> stored(Launcher tab) {
        return tab.store.read().daily.toJson().items();
    }

    private static String entry(String date, int players, boolean isAssisted, int score, int waves) {
        return "{'date':'%s','players':%s,'assisted':%s,'score':%s,'waves':%s}"
                .formatted(date, players, isAssisted, score, waves)
                .replace('\'', '"');
    }

    @Test
    void aDateIsOneGameWhateverTheGamesOwnSeed() {
        List<Game> games = List.of(new Game(1), new Game(2), new Game(1));
        games.get(0).dailyBrawl(DATE);
        games.get(1).dailyBrawl(DATE);
        games.get(2).dailyBrawl("2028-03-01");
        games.forEach(game -> game.step(200));

        assertThat(games.get(0).state())
                .isEqualTo(games.get(1).state())
                .isNotEqualTo(games.get(2).state());
    }

    @Test
    void eachDateKeepsABestForEachKindOfScoreAcrossTabsAndImports() {
        Launcher otherTab = tabOn(storage);
        Launcher elsewhere = tabOn(Storage.inMemory());
        Play pair = daily(otherTab, DATE);
        pair.session.join();
        pair.session.assist(/* noDamage= */ true, /* slowed= */ false);

        int best = score(tab, daily(tab, DATE), 2);
        int worse = score(tab, daily(tab, DATE), 1);
        score(otherTab, pair, 1);
        int earlier = score(elsewhere, daily(elsewhere, "2027-12-31"), 1);
        score(elsewhere, daily(elsewhere, DATE), 1);
        tab.importSave(elsewhere.exportSave());

        assertThat(stored(tab))
                .map(Json::toString)
                .containsExactly(
                        entry(DATE, 1, false, best, 2),
                        entry(DATE, 2, true, worse, 1),
                        entry("2027-12-31", 1, false, earlier, 1));
        assertThat(daily(tab, DATE).world().run.bestScore).isEqualTo(best);
        assertThat(daily(tab, "2028-03-01").world().run.bestScore).isZero();
        assertThat(tab.brawl(0).world().run.bestScore).isEqualTo(best);
    }

    @Test
    void theSaveKeepsTheLatestSixtyDatesInWhateverOrderTheyCome() {
        tab.store.update(save -> {
            for (int i = 0; i < 100; i++) {
                String date = LocalDate.parse(DATE).minusDays(i * 37 % 100).toString();
                save.daily.note(new DailyScores.Entry(date, 1, false, 10, 1));
                save.daily.note(new DailyScores.Entry(date, 2, false, 10, 1));
            }
        });

        assertThat(stored(tabOn(storage)))
                .hasSize(120)
                .map(entry -> entry.member("date").text)
                .startsWith(DATE)
                .endsWith("2028-01-01");
    }

    @Test
    void afterARestoreNoScoreIsStoredUntilTheBrawlBeginsAgain() {
        Play play = daily(tab, DATE);
        int honest = score(tab, play, 1);
        GameSnapshot snapshot = play.session.snapshot();

        play.session.restore(snapshot);
        assertThat(score(tab, play, 2)).isGreaterThan(honest);
        assertThat(stored(tab)).map(Json::toString).containsExactly(entry(DATE, 1, false, honest, 1));
        assertThat(tab.store.read().game(GameId.BRAWL).bestScore()).isEqualTo(honest);

        for (int life = 0; life < 3; life++) {
            loseLife(play);
        }
        int again = score(tab, play, 2);
        assertThat(stored(tab)).map(Json::toString).containsExactly(entry(DATE, 1, false, again, 2));
        assertThat(tab.store.read().game(GameId.BRAWL).runs.current()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "today", "2027-02-29", "2027-13-01", "2027-3-09", "09-03-2027", "2027/03/09"})
    void whatIsNoDateIsRefusedAndTheGameGoesOn(String date) {
        Game game = new Game();

        assertThatThrownBy(() -> game.dailyBrawl(date))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("as in 2027-03-09");
        assertThat(game.state()).containsEntry("room", Room.FIRST);
    }
}
