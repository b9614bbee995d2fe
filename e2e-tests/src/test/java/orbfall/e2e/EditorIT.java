package orbfall.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Building in the picture, with no typed JSON. */
@Tag("untimed")
class EditorIT {
    private final EditorPage editor = new EditorPage();
    private final Page page = editor.page;

    @AfterEach
    void close() {
        editor.close();
    }

    @Test
    void aRoomIsBuiltWiredClearedSharedAndRemixed() {
        List<String> requests = new ArrayList<>();
        page.onRequest(request -> requests.add(request.url()));
        editor.open("").lookFromAbove();
        editor.press("Cut", "Rectangle").drag(editor.at(8, 0), editor.at(10, 1));
        editor.press("Water").drag(editor.at(4, 5), editor.at(6, 6));
        editor.press("Switch").click(3, 3).press("Gate").click(9, 3);
        editor.press("Wire").click(3, 3).click(9, 4);
        assertThat(editor.problems()).contains("No problems");
        assertThat(editor.shareLink()).contains("index.html#play=");

        editor.press("Play to clear it").awaitPlay().hold("KeyD", "s.player.at[0] > 2.8");
        page.keyboard().press("KeyJ");
        editor.stepUntil("s.entities.some(e => e.model === 'gate' && e.at[1] < 0)");
        editor.hold("KeyS", "s.player.at[2] > 4.1").hold("KeyD", "s.player.at[0] > 16");
        editor.hold("KeyW", "s.orbs.count > 0");
        assertThat(page.locator(".outcome")).containsText("Cleared!");
        editor.press("Edit").field("Project name").fill("Moat");
        String link = editor.shareLink();
        assertThat(page.locator(".proof")).containsText("Cleared.");
        assertThat(link).hasSizeLessThan(2000);

        editor.press("Close", "Spikes").drag(editor.at(12, 0), editor.at(12, 6)).shareLink();
        assertThat(page.locator(".proof")).containsText("no longer works");
        page.keyboard().press("Escape");
        editor.press("Undo");
        var built = editor.level();

        editor.tab.open(link).awaitReady();
        assertThat(editor.tab.hud("link-headline")).containsText("Cleared in");
        page.click("[data-link=remix]:visible");
        assertThat(editor.awaitCheck().level()).isEqualTo(built);
        editor.lookFromAbove().press("Sentry").click(13, 1).reload();
        assertThat(editor.json("entities")).contains("sentry", "'when':['switch']");
        assertThat(requests).allMatch(url -> url.startsWith(Browsers.SITE.address()));
    }

    @Test
    void landIsShapedAndThingsAreMovedSizedAndCopied() {
        String first = editor.open("").lookFromAbove().text();
        editor.press("Raise")
                .drag(editor.at(5, 1), editor.at(7, 1))
                .press("Lower")
                .click(5, 5);
        editor.press("Paint", "Wood").click(6, 1).press("Land").click(-1, 3);
        assertThat(editor.json("terrain"))
                .contains("'.444445554444444444'", "'.444443444444444444'", "'4444444444444444444'");
        assertThat(editor.json("surfaces")).contains("'.......w...........'");

        editor.press("Trigger").drag(editor.at(8, 4), editor.at(9, 5));
        editor.drag(editor.middleOf(".handle[data-name=south-east]"), editor.at(11.5, 6.5));
        assertThat(editor.json("triggers")).contains("'min':[9,2,4],'max':[13,5,7]");

        editor.press("Platform").click(12, 1).press("Draw its path").click(15, 1);
        assertThat(editor.json("entities")).contains("'path':[[3,0,0]]");

        editor.press("Coin").drag(editor.at(3, 5), editor.at(3, 6));
        editor.press("Select").click(6, 3).drag(editor.at(2, 4), editor.at(4, 7));
        assertThat(page.locator(".inspector h2")).hasText("2 things");
        editor.drag(editor.at(3, 5), editor.at(4, 4));
        page.keyboard().press("ControlOrMeta+X");
        assertThat(editor.json("entities")).doesNotContain("coin");
        page.mouse().move(editor.at(14, 5).x, editor.at(14, 5.5).y);
        page.keyboard().press("ControlOrMeta+V");
        page.keyboard().press("r");
        page.keyboard().press("ArrowUp");
        assertThat(editor.json("entities")).contains("{'model':'coin','at':[16,2,5.5],'facing':'south'}");

        while (editor.button("Undo").isEnabled()) {
            page.keyboard().press("ControlOrMeta+Z");
        }
        assertThat(editor.text()).isEqualTo(first);
    }

    @Test
    void theKeyboardAloneBuildsAndTheCameraTurns() {
        editor.open("");
        page.getByPlaceholder("Search things to place").fill("trampoline");
        page.keyboard().press("Tab");
        page.keyboard().press("Enter");
        page.focus(".surface");
        List.of(
                        "ArrowRight",
                        "ArrowRight",
                        "Enter",
                        "6",
                        "ArrowDown",
                        "Enter",
                        "e",
                        "e",
                        "e",
                        "e",
                        "ArrowRight",
                        "Enter")
                .forEach(page.keyboard()::press);

        assertThat(editor.json("entities")).contains("{'model':'spring','at':[3.5,2.5,3.5]}");
        assertThat(editor.json("terrain")).containsPattern("'44454+','44454+'");
        assertThat(new AxeBuilder(page).analyze().getViolations())
                .extracting(rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
                .isEmpty();
    }

    @Test
    void oneFingerBuildsAndASecondTakesTheStrokeBackAndZooms() {
        try (EditorPage tablet = new EditorPage(GamePage.phone(820, 1100))) {
            Fingers fingers = new Fingers(tablet.tab);
            tablet.open("").lookFromAbove().press("Cut");
            fingers.put(0, tablet.at(5, 2));
            fingers.slide(0, tablet.at(7, 2));
            fingers.lift(0);
            String cut = tablet.text();
            assertThat(cut).contains("44444...4444444444");

            fingers.put(0, tablet.at(10, 4));
            fingers.put(1, tablet.at(12, 4));
            fingers.slide(1, tablet.at(14, 4));
            fingers.lift(0);
            fingers.lift(1);

            assertThat(tablet.text()).isEqualTo(cut);
            Point start = tablet.middleOf(".zone.start text");
            assertThat(start.x).isLessThan(tablet.at(-3, 3).x);
            assertThat(tablet.tab.number("document.documentElement.scrollWidth"))
                    .isEqualTo(820);
        }
    }

    @Test
    void aPlaytestStartsAtThePointerAndIsScrubbedBothWays() {
        editor.open("")
                .lookFromAbove()
                .click(10, 5)
                .press("Play from this tile")
                .awaitPlay();
        assertThat(editor.tab.number("game.state().player.at[0]")).isEqualTo(10.5);
        editor.hold("KeyD", "s.player.at[0] > 14");
        double end = editor.tab.number("game.state().tick");
        page.keyboard().press(",");
        assertThat(editor.tab.number("game.state().tick")).isEqualTo(end - 1);

        editor.field("Time").fill("0");
        assertThat(editor.tab.number("game.state().player.at[0]")).isEqualTo(10.5);
        editor.field("Time").fill(String.valueOf((int) end));
        assertThat(editor.tab.number("game.state().player.at[0]")).isGreaterThan(13);

        editor.field("Theme").selectOption("dunes");
        page.waitForFunction("game.state().player.at[0] === 10.5");
        page.focus("orbfall-game");
        page.keyboard().press("Escape");
        assertThat(editor.button("From above")).hasAttribute("aria-pressed", "true");
    }

    @Test
    void thePictureAndTheThumbnailsShowWhatIsBuilt() throws IOException {
        page.addInitScript("window.wantsPicture = true");
        editor.open("").lookFromAbove();
        Point place = editor.at(9, 3);
        assertThat(isGreen(place)).isTrue();
        editor.press("Lava").drag(editor.at(8, 2), editor.at(10, 5)).press("Pan");
        assertThat(isGreen(place)).isFalse();
        editor.press("Undo");
        assertThat(isGreen(place)).isTrue();

        Locator thumbnails = page.locator(".palette section").first().locator("img");
        assertThat(thumbnails).hasCount(12);
        assertThat((List<?>) thumbnails.evaluateAll("all => all.map(each => each.src)"))
                .doesNotHaveDuplicates();
    }

    private boolean isGreen(Point place) throws IOException {
        editor.tab.awaitFrame();
        byte[] png = page.screenshot(new Page.ScreenshotOptions().setClip(place.x, place.y, 8, 8));
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        int colour = image.getRGB(4, 4);
        return (colour >> 8 & 0xff) > (colour >> 16 & 0xff);
    }
}
