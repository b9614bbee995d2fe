package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.junit.jupiter.InjectSoftAssertions;
import org.assertj.core.api.junit.jupiter.SoftAssertionsExtension;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A maker's game has a face of its own. */
@Tag("untimed")
@ExtendWith(SoftAssertionsExtension.class)
class PresentationIT {
    private static final String ROOMS = """
            'format': 'orbfall-game', 'version': 1, 'id': 'moth', 'title': 'Moth', 'start': 'porch',
            'models': {'bat_king': {'extends': 'sentry', 'title': 'The Bat'}},
            'rooms': {
              'porch': {
                'name': 'Porch', 'terrain': ['22222222', '22222222', '22222222'], 'start': [1.5, 1, 1.5],
                'exits': [{'to': 'attic', 'min': [7, 1, 0], 'max': [8, 3, 3], 'flag': 'key'}],
                'waves': [{'area': {'min': [3, 1, 0], 'max': [4, 3, 3]}, 'entities': [{'model': 'bat_king', 'at': [6.5, 1, 1.5]}]}],
                'triggers': [
                  {'flag': 'talk', 'do': [{'talk': 'Mind the cat.', 'as': 'Gran'}]},
                  {'flag': 'key', 'do': [{'setVar': 'dust', 'value': 1250}, {'setVar': 'charge', 'value': 30}]},
                  {'flag': 'end', 'do': [{'call': 'end_run'}]}]},
              'attic': {'terrain': ['222'], 'start': [1.5, 1, 0.5]}}""";

    private static final String FACE = """
            'tagline': '<b>Follow the light', 'poster': 'poster.svg',
            'style': {'panel': '#f4ecd8', 'accent': '#7a3b1e', 'border': 'double', 'textFont': 'serif'},
            'hud': {'counters': ['health', 'lives', {'var': 'dust', 'label': 'Dust', 'side': 'right'},
                                 {'var': 'charge', 'as': 'bar', 'max': 120, 'label': 'Charge'}]},
            'controls': ['strike'],
            'words': {'game_over.title': 'Singed', 'control.strike': 'Flutter'},
            'map': {'title': 'The house', 'places': {
              'porch': {'name': 'Porch', 'at': [20, 70], 'rooms': ['porch']},
              'attic': {'name': 'Attic', 'at': [75, 25], 'rooms': ['attic'], 'from': ['porch']}}},
            'endings': [{'id': 'lit', 'title': 'Into the Light', 'text': 'It was warm.', 'colour': '#003399'}, {'id': 'dark'}],
            'credits': [{'heading': 'Made by', 'names': [{'name': 'Ada', 'role': 'everything'}]}]""";

    /** So that one walk reports every screen that is at fault. */
    @InjectSoftAssertions
    private SoftAssertions softly;

    /** Returns the attributes that play it. */
    private static String publish(String folder, String fields) {
        Browsers.write(folder + "/game.json", ("{" + fields + "}").replace('\'', '"'));
        Browsers.write(folder + "/poster.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 9'/>");
        return "quality='low' game='../" + folder + "/game.json'";
    }

    private void assertNoTrace(GamePage game, String screen) {
        assertThat(game.screen()).isEqualTo(screen);
        softly.assertThat(AdventureTraces.in(game)).as(screen).isEmpty();
    }

    private void assertOwnAndAccessible(GamePage game, String screen) {
        assertNoTrace(game, screen);
        softly.assertThat(Axe.seriousFaults(game)).as(screen).isEmpty();
    }

    private static List<String> labels(Locator elements) {
        return elements.all().stream()
                .map(element -> element.getAttribute("aria-label"))
                .toList();
    }

    @Test
    void theAdventureItselfHasEveryKindOfTrace() {
        try (GamePage game = new GamePage().manual().press("pause")) {
            assertThat(AdventureTraces.in(game).stream().map(trace -> trace.substring(0, trace.indexOf(' '))))
                    .contains("word", "drawing", "colour", "font");
        }
    }

    @Test
    void thePosterAndTheTitleScreenAreTheGamesOwn() {
        try (GamePage game = new GamePage().embed(publish("moth-title", ROOMS + "," + FACE))) {
            assertThat(game.page.innerText(".poster .tagline")).isEqualTo("<b>Follow the light");
            assertThat(game.page.getAttribute("orbfall-game", "aria-label")).isEqualTo("Moth");
            assertThat(game.page.isVisible(".poster canvas.cover")).isTrue();
            assertThat(AdventureTraces.in(game)).isEmpty();

            game.page.click(".poster .play");

            assertOwnAndAccessible(game.awaitReady(), "start");
            assertThat(game.hud("start").locator("h2, button:visible").allInnerTexts())
                    .containsExactly("Moth", "Play", "Players", "Load a file", "Settings");
        }
    }

    @Test
    void everyScreenHasTheGamesOwnCountersPlacesAndWords() {
        try (GamePage game = new GamePage()) {
            game.embed("manual " + publish("moth", ROOMS + "," + FACE)).awaitReady();
            assertOwnAndAccessible(game.press("map"), "map");
            assertThat(game.page.locator(".isle.locked").allInnerTexts()).containsExactly("Attic");

            game.press("back").eval("game.setFlag('key'); game.setFlag('talk'); game.step(20, {}).length");
            assertOwnAndAccessible(game, "none");
            game.readDialogue();
            game.eval("game.damage('player', 1); game.step(2, {}).length");
            game.awaitFrame();
            assertThat(labels(game.page.locator(".gauge")))
                    .containsExactly("Health: 4 of 5", "lives: 3", "Charge: 30 of 120", "Dust: 1,250");
            assertThat(game.press("map").page.locator(".isle.locked").count()).isZero();

            assertOwnAndAccessible(game.press("back").press("pause"), "pause");
            assertNoTrace(game.press("last-dialogue"), "last_dialogue");
            assertOwnAndAccessible(game.press("back").openSettings("controls"), "settings");
            assertThat(game.page.locator("[data-binds]:visible b").allInnerTexts())
                    .containsExactly("Up", "Left", "Down", "Right", "Flutter", "Use", "Map", "Pause");

            game.eval("game.resume(); game.setFlag('end'); game.step(200, {}).length");
            assertOwnAndAccessible(game, "ending");
            assertThat(game.hud("ending").innerText()).contains("Into the Light", "It was warm.", "1,250", "1 of 2");
            assertThat(game.hud("ending-name").evaluate("name => getComputedStyle(name).color"))
                    .isEqualTo("rgb(0, 51, 153)");
            assertOwnAndAccessible(game.awaitPresses().press("credits"), "credits");
            assertThat(game.hud("credits").innerText()).contains("Moth", "Made by", "Ada", "everything");

            game.press("back").press("resume").loseEveryLife();
            assertOwnAndAccessible(game, "game_over");
            assertThat(game.hud("game-over-title").innerText()).isEqualTo("Singed");
        }
    }

    @Test
    void aGameThatSetsNothingIsPlainOnAPhone() {
        try (GamePage game = GamePage.phone(360, 640)) {
            game.embed("manual style='height: 600px; width: 360px' " + publish("plain-moth", ROOMS))
                    .awaitReady();
            game.page.touchscreen().tap(60, 300);
            game.eval("game.step(30, { move: [1, 0] }).length");
            assertThat(game.hud("boss-name").innerText()).isEqualTo("The Bat");
            assertThat(game.page.locator(".boss-fill").evaluate("fill => getComputedStyle(fill).backgroundColor"))
                    .isEqualTo("rgb(242, 84, 91)");
            assertNoTrace(game, "none");
            assertThat(labels(game.page.locator(".gauge"))).containsExactly("Health: 5 of 5");

            assertOwnAndAccessible(game.press("pause"), "pause");
            assertThat(game.page.locator("[data-command=map]:visible").count()).isZero();
            assertNoTrace(game.press("watch"), "viewer");
            assertNoTrace(game.press("back").press("players"), "players");
            for (Locator tab :
                    game.press("back").press("settings").page.locator(".tab").all()) {
                tab.dispatchEvent("click");
                assertNoTrace(game, "settings");
            }
            game.eval("game.resume(); game.join(); game.step(5, [{}, {}]).length");
            assertNoTrace(game, "none");
            game.eval("game.leave('player2'); game.setFlag('end'); game.step(200, {}).length");
            assertNoTrace(game, "ending");
            assertThat(game.hud("ending").locator("h2, button:visible").allInnerTexts())
                    .containsExactly("The End", "Keep playing", "New run");
        }
    }

    @Test
    void aBadImageOrFontIsNamedAndTheGameGoesOn() {
        Browsers.write("damaged-moth/logo.png", "no image");
        Browsers.write("damaged-moth/title.woff2", "no font");
        String fields = ROOMS + ", 'logo': 'logo.png', 'style': {'headingFont': 'title.woff2'}";
        try (GamePage game = new GamePage()) {
            game.page.addInitScript(
                    "errors = []; addEventListener('orbfall-error', e => errors.push(e.detail.message))");
            game.embed("autoplay " + publish("damaged-moth", fields)).awaitReady();

            assertThat(game.eval("errors.sort()"))
                    .isEqualTo(List.of(
                            "logo.png: error: it is not a PNG, JPEG, WebP, GIF or SVG image",
                            "title.woff2: error: it is damaged, or is not a WOFF2, WOFF, TrueType or OpenType font"));
            assertThat(game.hud("start").locator("h2").innerText()).isEqualTo("Moth");
        }
    }
}
