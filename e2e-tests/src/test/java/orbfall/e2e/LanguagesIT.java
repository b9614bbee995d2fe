package orbfall.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Choosing a language, a game's own languages, and every screen in a pseudo-locale. */
@Tag("untimed")
class LanguagesIT {
    private static final String PSEUDO = "pseudo";

    /** With the adventure's longest name, label and line, so that each has a translation. */
    private static final String ROOM = GamePage.level("""
            'name': 'The Counterfeiter\\u0027s Stage', 'walkthrough': [{'wait': 9999}],
            'player': {'tools': ['icicle', 'shield', 'boomerang']},
            'entities': [
              {'model': 'sword', 'at': [1.5, 1, 1.5]},
              {'model': 'sign', 'at': [6, 1, 1.5], 'label':
                '\\u0022Touch a masterpiece and the true orb is blank for the whole run. They ignore boomerangs. \
            Only the square ring gives them away. - W.\\u0022'}],
            'triggers': [
              {'flag': 'talk', 'do': [{'as': 'Rime', 'talk': 'These ones won\\u0027t come to the boomerang, so use your eyes. \
            Gold with a SQUARE ring is false. Out here the true orb is a horrid sparkling little sun.'}]},
              {'flag': 'end', 'do': [{'call': 'end_run'}]}]""");

    private static final String BOSS = GamePage.level(
            "'name': 'The Lamp Room', 'waves': [{'entities': [{'model': 'iron_warden', 'at': [9, 1, 1.5]}]}]");

    private static final String LANGUAGES_FETCHED =
            "performance.getEntriesByType('resource').flatMap(({ name }) => /language_(\\w+)-/.exec(name)?.[1] ?? [])";

    private static final String PLAY = "game.step(400, { move: [1, 0], strike: true }); game.state().hash";

    private final List<String> faults = new ArrayList<>();

    private static Locator overlay(GamePage game) {
        return game.page.locator(".overlay");
    }

    /** A click by script, since a real one waits for several frames. */
    private static GamePage press(GamePage game, String... commands) {
        for (String command : commands) {
            game.page.locator("[data-command=" + command + "]:visible").dispatchEvent("click");
        }
        return game;
    }

    @Test
    void thePlayerThenThePageThenTheBrowserChooseTheLanguageAndPlayIsTheSame() {
        try (GamePage game = GamePage.speaking("es-MX")) {
            game.embed("manual quality='low' lang='en' save-key='none'").awaitReady();
            assertThat((List<?>) game.eval(LANGUAGES_FETCHED)).isEmpty();
            Object hash = game.eval(PLAY);
            Object replay = game.eval("game.exportReplay()");

            game.embed("manual quality='low'").awaitReady();
            assertThat(game.hud("title")).hasText("El Muelle del Farolero");
            assertThat(game.eval(LANGUAGES_FETCHED)).isEqualTo(List.of("es"));
            assertThat(game.eval(PLAY)).isNotNull().isEqualTo(hash);
            assertThat(game.eval("game.exportReplay()")).isEqualTo(replay);

            game.eval("game.pause(); document.documentElement.lang = 'fr-CA'");
            assertThat(game.hud("pause-room")).hasText("Le Quai de l’allumeur");
            press(game, "settings").page.locator("[data-tab=display]").dispatchEvent("click");
            game.page
                    .getByText("日本語", new Page.GetByTextOptions().setExact(true))
                    .click();
            assertThat(game.page.locator("[data-tab=display]")).hasText("表示");
            assertThat(overlay(game)).hasCSS("line-break", "strict");
            assertThat(game.eval("game.state().hash")).isEqualTo(hash);

            game.embed("manual quality='low' lang='fr-CA'").awaitReady();
            assertThat(game.hud("title")).hasText("灯し屋の船着き場");

            game.page.route("**/language_es-*", Route::abort);
            game.eval("game.lang = 'es'");
            assertThat(game.hud("notice-text")).containsText("その言語を取得できませんでした");
        }
    }

    @Test
    void aGamesOwnLanguagesLoadWhenChosenAndABadFileIsNamed() {
        Browsers.write("host-page/moth/game.json", """
                {"format": "orbfall-game", "version": 1, "id": "moth", "start": "porch",
                 "languages": {"de": "de.json", "fr": "./fr.json"},
                 "rooms": {"porch": {"name": "Porch", "start": [0.5, 1, 0.5], "terrain": ["222"]}}}""");
        Browsers.write("host-page/moth/de.json", """
                {"text": {"Porch": "Veranda"}, "strings": {"pause.resume": "Weiter"}}""");
        Browsers.write("host-page/moth/fr.json", "{\"text\": {");
        try (GamePage game = GamePage.speaking("de-AT")) {
            game.embed("manual quality='low' game='moth/'").awaitReady();
            assertThat(game.hud("title").textContent()).isEqualTo("Veranda");
            assertThat(game.eval(
                            "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('fr.json'))"))
                    .isEqualTo(false);
            game.eval("game.pause()");
            assertThat(game.page.locator("[data-command=resume]:visible")).containsText("Weiter");

            Object error = game.eval("""
                    new Promise(heard => {
                      game.addEventListener('orbfall-error', ({ detail }) => heard(detail.message));
                      game.lang = 'fr';
                      setTimeout(heard, 20_000, 'no error');
                    })""");
            assertThat((String) error).contains("fr.json:1: error");
            assertThat(overlay(game)).hasAttribute("lang", "de");

            game.eval("game.lang = 'ja'");
            assertThat(game.page.locator("[data-command=resume]:visible")).containsText("再開");
            // The game has no Japanese, so its own text stays in the browser's language.
            assertThat(game.hud("pause-room")).hasText("Veranda");
        }
    }

    @Test
    void theSiteKeepsOnlyTheLanguageInUseForPlayingOffline() {
        try (GamePage game = GamePage.speaking("fr-FR")) {
            assertThat(game.openSite().page.locator("[data-command=resume]:visible"))
                    .containsText("Jouer");
            Object kept = game.eval("""
                    async () => {
                      for (let tries = 0; tries < 600; tries++) {
                        const stored = await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys()));
                        const languages = stored.flat().flatMap(({ url }) => /language_(\\w+)-/.exec(url)?.[1] ?? []);
                        if (languages.length > 0) return languages;
                        await new Promise(wake => setTimeout(wake, 100));
                      }
                    }""");
            assertThat(kept).isEqualTo(List.of("fr"));
        }
    }

    /** {@code -Dlanguages.sweep} adds the real languages, and a phone on its side. */
    static Stream<Arguments> frames() {
        if (System.getProperty("languages.sweep") == null) {
            return Stream.of(Arguments.of(PSEUDO, 320, 568));
        }
        return Stream.of(PSEUDO, "fr", "es", "ja")
                .flatMap(language -> Stream.of(Arguments.of(language, 320, 568), Arguments.of(language, 568, 320)));
    }

    @ParameterizedTest
    @MethodSource("frames")
    void everyWordIsTranslatedAndFits(String language, int width, int height) throws IOException {
        boolean isPseudo = language.equals(PSEUDO);
        try (GamePage game = GamePage.phone(width, height)) {
            if (isPseudo) {
                PseudoLocale.serveTo(game);
            }
            game.embed("manual mode='brawl' quality='low' style='width: 100vw; height: 100vh' lang="
                            + (isPseudo ? "fr" : language))
                    .awaitReady();
            game.page.waitForFunction("document.fonts.size === 2");
            tour(game, screen -> inspect(game, screen, isPseudo));
        }
        assertThat(faults).isEmpty();
    }

    private void inspect(GamePage game, String screen, boolean isPseudo) {
        game.page
                .locator(".overlay[data-screen=" + screen + "]")
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
        game.eval("game.shadowRoot.getAnimations().forEach(animation => animation.cancel())");
        note(screen + ", does not fit: ", game.eval(SmallScreensIT.FAULTS));
        if (!screen.equals("none")) {
            note(screen + ", is out of its box: ", game.eval(LargeTextIT.FAULTS));
        }
        if (isPseudo) {
            note(screen + ", is not translated: ", game.eval(PseudoLocale.UNTRANSLATED));
        }
    }

    private void note(String prefix, Object found) {
        ((List<?>) found)
                .forEach(fault ->
                        faults.add(prefix + fault.toString().lines().findFirst().orElse("")));
    }

    /** Visits the HUD and the screens, and names each to {@code stop}. */
    private static void tour(GamePage game, Consumer<String> stop) {
        BiConsumer<String, String> after = (script, screen) -> {
            game.eval(script + "; null");
            stop.accept(screen);
        };
        BiConsumer<String, String> choose = (commands, screen) -> {
            press(game, commands.split(" "));
            stop.accept(screen);
        };
        after.accept("game.step(260)", "none");
        after.accept("game.pause()", "pause");
        choose.accept("title", "confirm");
        choose.accept("confirm", "start");
        press(game, "resume").loseEveryLife();
        stop.accept("game_over");

        game.load(BOSS);
        after.accept("game.step(30)", "none");
        game.load(ROOM);
        after.accept("game.step(5); game.step(1, { use: true }); game.step(5)", "none");
        after.accept("game.step(40, { move: [1, 0] })", "none");
        after.accept("game.spawn('orb', game.state().player.at, { orbId: 10 }); game.step(60)", "none");
        after.accept("game.setFlag('talk'); game.step(100)", "none");
        after.accept("game.step(1, { use: true }); game.pause()", "pause");
        choose.accept("dismiss map", "map");
        choose.accept("back last-dialogue", "last_dialogue");
        choose.accept("back show-me", "viewer");
        choose.accept("back players", "players");
        press(game, "back", "settings");
        for (String tab : List.of("sound", "display", "devices", "controls", "assists")) {
            game.page.locator("[data-tab=" + tab + "]").dispatchEvent("click");
            stop.accept("settings");
        }
        choose.accept("credits", "credits");
        after.accept("game.resume(); game.setFlag('end'); game.step(200)", "ending");
        game.load(ROOM);
        after.accept("for (const ticks of [40, 40, 15]) { game.kill('player'); game.step(ticks); }", "game_over");
        game.load(ROOM).eval("game.spawn('orb', game.state().player.at, { orbId: 3 }); game.step(2).length");
        game.load(ROOM).eval("game.pause()");
        choose.accept("earlier-runs", "earlier_runs");
    }
}
