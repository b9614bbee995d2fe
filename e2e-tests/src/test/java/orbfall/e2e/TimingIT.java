package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page's frames are in the test's hands here, so that a screen of any speed can be played. */
class TimingIT {
    private static final String OWN_FRAMES = """
            let waiting = [];
            let now = 0;
            window.requestAnimationFrame = callback => waiting.push(callback);
            window.frames_ = (count, ms) => {
              const before = game.state().tick;
              for (let i = 0; i < count; i++) {
                now += ms;
                waiting.splice(0).forEach(callback => callback(now));
              }
              return game.state().tick - before;
            };""";

    private static GamePage open() {
        GamePage game = new GamePage();
        game.page.addInitScript(OWN_FRAMES);
        game.serve("strip.json", 200, GamePage.level("'name': 'Strip'").getBytes(StandardCharsets.UTF_8));
        game.embed("autoplay quality='low' src='strip.json' style='width: 64px'");
        game.page.waitForFunction(
                "() => { try { return frames_(2, 20) > 0; } catch { return false; } }",
                null,
                new Page.WaitForFunctionOptions().setPollingInterval(50));
        return game;
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 120, 144})
    void anyScreenGetsSixtyTicksASecond(int hertz) {
        try (GamePage game = open()) {
            assertThat(game.number("frames_(%d, 1000 / %d)".formatted(hertz, hertz)))
                    .isBetween(59.0, 60.0);
        }
    }

    @Test
    void halfSpeedRunsHalfAsManyTicks() {
        try (GamePage game = open()) {
            game.page
                    .locator("[name=speed]")
                    .evaluate("speed => { speed.value = 50; speed.dispatchEvent(new Event('input')); }");

            assertThat(game.number("frames_(60, 1000 / 60)")).isBetween(29.0, 30.0);
        }
    }

    @Test
    void aVerySlowFrameIsCappedAndNothingFallsThroughTheFloor() {
        try (GamePage game = open()) {
            game.eval("game.spawn('crate', [5, 30, 1.5], { id: 'crate', landingDamage: 0, velocity: [0, -3, 0] })");

            assertThat(game.number("frames_(10, 5000)")).isEqualTo(60);
            assertThat(game.number("game.state().entities.find(e => e.id === 'crate').at[1]"))
                    .isEqualTo(1);
        }
    }

    @Test
    void aHiddenTabRunsNoTicksAndOwesNone() {
        try (GamePage game = open()) {
            String show = "Object.defineProperty(document, 'hidden', { value: %s, configurable: true });"
                    + "document.dispatchEvent(new Event('visibilitychange'));";

            assertThat(game.number(show.formatted(true) + "frames_(10, 60000)")).isZero();
            assertThat(game.number(show.formatted(false) + "game.resume(); frames_(1, 60000)"))
                    .isZero();
            assertThat(game.number("frames_(6, 1000 / 60)")).isBetween(5.0, 7.0);
        }
    }
}
