package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.awt.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TouchIT {
    private static final String ROOMY = GamePage.level("'player': {'tools': ['shield']}");

    @Test
    void touchAloneFinishesTheFirstRoom() {
        try (GamePage game = GamePage.phone(780, 440).manual()) {
            new FirstRoom(game, new Fingers(game)).playThrough();
        }
    }

    @Test
    void eachControlOwnsOnePointerAndACancelledTouchReleases() {
        try (GamePage game = GamePage.phone(780, 440).manual().load(ROOMY)) {
            game.awaitFrame();
            Fingers fingers = new Fingers(game);
            fingers.down("right");
            fingers.put(3, fingers.middleOf("shield"));
            fingers.put(4, new Point(300, 100));
            fingers.slide(4, new Point(200, 100));
            fingers.put(5, fingers.middleOf("shield"));
            fingers.lift(5);
            fingers.lift(4);
            game.eval("game.step(30)");
            assertThat(game.eval("game.state().player.shielded")).isEqualTo(true);
            assertThat(game.number("game.state().player.at[0]")).isGreaterThan(2.5);

            fingers.cancelAll();
            Object at = game.eval("game.step(10); game.state().player.at");
            assertThat(game.eval("game.step(20); game.state().player.at")).isEqualTo(at);
            assertThat(game.eval("game.state().player.shielded")).isEqualTo(false);
        }
    }

    @ParameterizedTest
    @CsvSource({"780, 360", "360, 740"})
    void aPhoneHeldEitherWayHasAFingerSizedButtonForEachActionSoFar(int width, int height) {
        try (GamePage game = GamePage.phone(width, height)
                .embed("manual quality='low' style='height: 100vh; width: 100vw'")
                .awaitReady()) {
            assertThat(game.page.locator("[data-touch]:visible").allInnerTexts())
                    .containsExactly("Jump", "Strike", "Use");

            game.load(GamePage.level("'player': {'tools': ['icicle', 'shield', 'boomerang']}"))
                    .awaitFrame();
            assertThat(game.page.locator("[data-touch]:visible, button:visible").all())
                    .hasSize(8)
                    .allSatisfy(button -> {
                        BoundingBox box = button.boundingBox();
                        assertThat(box.width).isGreaterThanOrEqualTo(44);
                        assertThat(box.x).isBetween(0.0, width - box.width);
                        assertThat(box.y).isBetween(0.0, height - box.height);
                    });
        }
    }

    @Test
    void menusAndDialogueWorkByTouch() {
        try (GamePage game = GamePage.phone(780, 440).manual()) {
            game.load(GamePage.level("'triggers': [{'do': [{'talk': 'Press {jump}.'}]}]"))
                    .eval("game.step(30)");
            game.awaitFrame();
            assertThat(game.hud("line").innerText()).isEqualTo("Press Jump.");
            game.page.touchscreen().tap(300, 150);
            assertThat(game.eval("game.step(1); game.state().hold")).isNull();

            game.page.tap("[data-command=pause]");
            game.page.tap("[data-command=settings]:visible");
            game.page.tap("[name=no_damage]");
            game.page.tap("[data-command=back]:visible");
            game.page.tap("[data-command=resume]:visible");

            assertThat(game.eval("game.damage('player', 3); [game.state().paused, game.state().player.health]"))
                    .isEqualTo(List.of(false, 5));
        }
    }
}
