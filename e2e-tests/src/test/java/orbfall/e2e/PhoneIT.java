package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.options.BoundingBox;
import java.awt.Point;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several fingers, safe areas and scrolling. */
@Tag("untimed")
class PhoneIT {
    private static final String WHOLE_SCREEN = "manual quality='low' style='height: 100vh; width: 100vw'";
    private static final String ROOM = GamePage.level("""
            'name': 'A room with a long name', 'player': {'tools': ['icicle', 'shield', 'boomerang']},
            'triggers': [{'flag': 'talk', 'do': [{'talk': 'Hello.'}]}]""");

    /** The buttons in view that a tap in their middle would miss, or that reach outside the safe area. */
    private static final String OUT_OF_REACH = """
            ([top, side, bottom]) => [...game.shadowRoot.querySelectorAll('button, .buttons [data-touch], .page p')]
              .filter(button => button.checkVisibility({ visibilityProperty: true }))
              .filter(button => {
                button.scrollIntoView({ block: 'center' });
                const box = button.getBoundingClientRect();
                const hit = game.shadowRoot.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
                return !button.contains(hit) || box.top < top || box.bottom > innerHeight - bottom
                  || box.left < side || box.right > innerWidth - side;
              })
              .map(button => button.ariaLabel ?? button.textContent)""";

    @Test
    void everyButtonAnswersASecondFingerOnceAndTheThumbSteersOn() {
        try (GamePage game = GamePage.phone(780, 440).manual().load(ROOM)) {
            Fingers fingers = new Fingers(game);
            fingers.down("right");

            fingers.tap("[data-command=pause]");
            assertThat(game.screen()).isEqualTo("pause");
            fingers.tap("[data-command=settings]:visible");
            fingers.tap("[name=no_damage]");
            assertThat(game.page.isChecked("[name=no_damage]")).isTrue();
            fingers.tap("[data-command=back]:visible");
            fingers.tap("[data-command=resume]:visible");
            assertThat(game.screen()).isEqualTo("none");
            assertThat(game.isWalking()).isTrue();

            // The finger on the button comes first, this time.
            fingers.up("right");
            fingers.put(1, fingers.middleOfElement("[data-command=map]:visible"));
            fingers.down("right");
            fingers.lift(1);
            assertThat(game.screen()).isEqualTo("map");
        }
    }

    @Test
    void aButtonIsHeldUntilItsLastFingerLifts() {
        try (GamePage game = GamePage.phone(780, 440).manual().load(ROOM)) {
            game.awaitFrame();
            Fingers fingers = new Fingers(game);
            fingers.put(1, fingers.middleOf("shield"));
            fingers.put(2, fingers.middleOf("shield"));

            fingers.lift(1);
            assertThat(game.eval("game.step(3); game.state().player.shielded")).isEqualTo(true);
            fingers.lift(2);
            assertThat(game.eval("game.step(3); game.state().player.shielded")).isEqualTo(false);
        }
    }

    @ParameterizedTest
    @CsvSource({"393, 852, 59, 0, 34", "852, 393, 0, 59, 21"})
    void nothingCoversAButtonAndAllKeepToTheSafeArea(int width, int height, int top, int side, int bottom) {
        try (GamePage game = GamePage.phone(width, height).embed(WHOLE_SCREEN).awaitReady()) {
            String insets = "{insets: {top: %d, left: %d, right: %d, bottom: %d}}".formatted(top, side, side, bottom);
            game.page
                    .context()
                    .newCDPSession(game.page)
                    .send(
                            "Emulation.setSafeAreaInsetsOverride",
                            JsonParser.parseString(insets).getAsJsonObject());
            List<Integer> margins = List.of(top, side, bottom);

            for (String size : List.of("100", "150", "200")) {
                game.load(ROOM).eval("game.pause()");
                game.openSettings("display").page.fill("[name=text_size]", size);
                for (String step : List.of(
                        "", "game.resume(); game.step(250)", "game.setFlag('talk'); game.step(5)", "game.pause()")) {
                    game.eval(step + "; 0");
                    game.awaitFrame();
                    game.eval("game.shadowRoot.getAnimations().forEach(animation => animation.finish())");
                    assertThat((List<?>) game.page.evaluate(OUT_OF_REACH, margins))
                            .as("at %s%% after %s", size, step)
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void aButtonThatHasYetToFadeInTakesNoTap() {
        try (GamePage game = GamePage.phone(780, 440).manual()) {
            game.load(GamePage.level(
                    "'entities': [{'id': 'orb', 'model': 'orb', 'at': [1.5, 1, 1.5]}], 'goal': {'take': 'orb'}"));

            Object hits = game.eval("""
                    async () => {
                      game.step(5);
                      await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
                      const root = game.shadowRoot;
                      const button = root.querySelector('[data-command=play-again]');
                      return [100, 2000].map(time => {
                        root.getAnimations().forEach(animation => animation.currentTime = time);
                        const box = button.getBoundingClientRect();
                        return button.contains(root.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
                      });
                    }""");

            assertThat(hits).isEqualTo(List.of(false, true));
        }
    }

    @Test
    void aFingerScrollsTheSettingsFromASliderAndStillSlidesAndTapsIt() {
        try (GamePage game = GamePage.phone(780, 360).embed(WHOLE_SCREEN).awaitReady()) {
            game.setTextSize(200).press("pause").openSettings("sound").screenshot();
            Fingers fingers = new Fingers(game);
            BoundingBox track = game.page.locator("[name=music]").boundingBox();
            Point low = new Point((int) (track.x + track.width * 0.25), (int) (track.y + track.height / 2));

            fingers.drag(low, 0, 0);
            assertThat(game.page.inputValue("[name=music]")).isEqualTo("20");
            fingers.drag(low, (int) track.width, 0);
            assertThat(game.page.inputValue("[name=music]")).isEqualTo("100");

            fingers.drag(low, 12, -100);
            assertThat(game.page.inputValue("[name=music]")).isEqualTo("100");
            assertThat((String) game.eval("game.exportSave()")).contains("\"music\":100");
            assertThat(game.page.locator("[name=music]").boundingBox().y).isLessThan(track.y - 10);
        }
    }

    @Test
    void theStickIsUnderTheThumbAndSteersTheWayThePageHasTurnedTheGame() {
        try (GamePage game = GamePage.phone(440, 780)
                .embed("manual quality='low' style='margin-top: 250px; rotate: 90deg; scale: 1.5'")
                .awaitReady()
                .load(ROOM)) {
            Fingers fingers = new Fingers(game);
            fingers.put(0, new Point(220, 300));
            assertThat(fingers.middleOfElement(".stick").distance(220, 300)).isLessThan(4);

            fingers.slide(0, new Point(220, 390));

            assertThat(game.number("game.step(20); game.state().player.at[0]")).isGreaterThan(2.5);
        }
    }

    @Test
    void soundObeysSilentModeAndSaysSoAndLeavesThePageItsOwnSession() {
        try (GamePage game = GamePage.phone(780, 440)) {
            game.page.addInitScript("navigator.audioSession = { type: 'auto' }");
            game.manual().press("pause").openSettings("sound");
            assertThat(game.hud("settings").innerText()).contains("Silent mode");
            game.page.waitForFunction("navigator.audioSession.type === 'ambient'");

            game.eval("game.setAttribute('muted', ''); game.step(0)");
            assertThat(game.eval("navigator.audioSession.type")).isEqualTo("auto");

            game.eval("navigator.audioSession.type = 'playback'; game.removeAttribute('muted'); game.step(0)");
            assertThat(game.eval("navigator.audioSession.type")).isEqualTo("playback");
        }
    }
}
