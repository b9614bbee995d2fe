package orbfall.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The editor's Inspector, its text and its problems. */
@Tag("untimed")
class EditorFieldsIT {
    private static final String GUARDED = GamePage.level("""
            'entities': [ // the cast
              {'id': 'guard', 'model': 'sentry', 'at': [6, 1, 1.5], 'deathConfig': /* fall_land_air */ 256,},
            ], 'triggers': [{'defeated': ['guard'], 'do': []}],""");

    private final EditorPage editor = new EditorPage();
    private final Page page = editor.page;

    @AfterEach
    void close() {
        editor.close();
    }

    private Locator fieldAt(String path) {
        return page.locator(".field[data-path='" + path + "']");
    }

    private void select(String label) {
        editor.press("All that is in it");
        page.locator(".thing-list button")
                .filter(new Locator.FilterOptions().setHasText(label))
                .click();
    }

    @Test
    void everyFieldIsThereWithItsHelpAndAnEditKeepsTheTextAroundIt() throws IOException {
        editor.open("").drop("guarded.json", GUARDED);
        select("Sentry");
        assertThat(fieldAt("entities[0].speed")).containsText("Its pace, in units per tick. from sentry · 0 to 2");
        page.locator(".fold.group > .fold-head > button").all().forEach(group -> group.dispatchEvent("click"));
        var fields = JsonParser.parseString(Files.readString(Path.of("../static/level.schema.json")))
                .getAsJsonObject()
                .getAsJsonObject("definitions")
                .getAsJsonObject("Placement")
                .getAsJsonObject("properties")
                .keySet();
        assertThat(page.locator(".field")
                        .evaluateAll("all => all.map(each => each.dataset.path)")
                        .toString())
                .contains(fields.stream().map(name -> "entities[0]." + name).toList());

        editor.field("Speed").fill("3");
        assertThat(editor.field("Speed")).hasAttribute("aria-invalid", "true");
        editor.field("death_ground").check();
        editor.field("Id").fill("captain");
        page.keyboard().press("Enter");
        assertThat(editor.text())
                .isEqualTo(
                        GUARDED.replace("256", "\"death_ground fall_land_air\"").replace("guard", "captain"));

        editor.press("On death").field("Add to On death").selectOption(new SelectOption().setLabel("Spawn"));
        editor.field("Spawn").selectOption("apple");
        editor.press("Defense", "Burn").field("Factor").fill("2");
        editor.press("Animations").field("Frame").fill("30");
        assertThat(page.locator(".hit-box.live")).hasCount(1);
        page.locator(".track .hit").scrollIntoViewIfNeeded();
        Point bar = editor.middleOf(".track .hit");
        int frameWidth = (int) (page.locator(".tracks").boundingBox().width * 10 / 62);
        editor.drag(bar, new Point(bar.x + frameWidth, bar.y)).press("Event");
        assertThat(editor.text().replaceAll("\\s", ""))
                .contains("\"onDeath\":[{\"spawn\":\"apple\"}]", "\"defense\":{\"burn\":{\"factor\":2}}")
                .contains("\"from\":38,\"to\":42,\"reach\":1.2", "\"events\":[{\"frame\":38,\"do\":[]}]");
    }

    @Test
    void thePreviewsShowWhatTheFlagsTheModeAndTheTypeDo() {
        editor.open("#example=sandbox").press("Edit Target", "Health, death and defenses", "Die on the ground");
        editor.awaitPlay().stepUntil("s.tick > 200");
        assertThat(page.locator(".fate")).containsText("corpse");
        editor.press("Revive");
        assertThat(page.locator(".fate")).hasText("alive");
        editor.field("remove_vanish_ground").check();
        editor.awaitCheck().press("Edit", "Die on the ground").awaitPlay().stepUntil("s.tick > 200");
        assertThat(page.locator(".fate")).hasText("gone");
        editor.press("Edit", "Die in the air").awaitPlay();
        assertThat(editor.press("Events").page.locator(".events")).containsText("died entity: preview");

        editor.press("Edit", "Back to the room", "Sword").page.focus(".surface");
        List.of("ArrowUp", "Enter").forEach(page.keyboard()::press);
        editor.field("Mode").selectOption("bomb");
        assertThat(editor.problems()).contains("No problems");
        editor.press("Drop one").awaitPlay().stepUntil("s.tick > 200");
        assertThat(page.locator(".events")).containsText("entity: preview, trigger: bomb_explode_animation_complete");

        editor.press("Edit", "Back to the room");
        select("Water");
        for (String type : List.of("temp_fire", "hole", "water")) {
            editor.field("Type").selectOption(type);
            assertThat(editor.problems()).as(type).contains("No problems");
        }
        editor.press("Drop in").awaitPlay().stepUntil("s.tick > 60");
        assertThat(page.locator(".events")).containsText("hazard: pool, entity: preview");
    }

    @Test
    void theTextAndThePictureAreOneDocumentWithOneHistory() {
        editor.open("").write(GUARDED.replace("sentry", "sentri"));
        assertThat(editor.problems()).contains("Did you mean \"sentry\"?", "line 4");
        assertThat(page.locator(".cm-lintRange-error")).hasText("\"sentri\"");
        page.click(".problems button.error");
        assertThat(fieldAt("entities[0].model")).hasClass("field set pointed");
        page.keyboard().type("\"slin");
        assertThat(page.locator(".cm-completionLabel").first()).hasText("slinger");
        page.click(".cm-completionLabel");
        editor.field("Health").fill("9");
        assertThat(page.locator(".cm-content")).containsText("\"health\": 9");

        // As a Russian keyboard sends it.
        page.evaluate(
                "document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true, bubbles: true }))");
        assertThat(editor.text()).isEqualTo(GUARDED.replace("sentry", "slinger"));

        editor.write(GUARDED.replace("1.5],\n", "1.5]\n"));
        assertThat(editor.problems()).contains("a comma", "line 1");
        assertThat(page.locator(".hint")).containsText("The text has an error");
        assertThat(page.locator(".inspector .field")).hasCount(0);
    }

    @Test
    void luaIsCompletedAndCheckedWhereItIsWritten() {
        page.onceDialog(dialog -> dialog.accept("hop"));
        editor.open("").press("Lua", "New script").page.focus(".cm-content");
        page.keyboard().press("ControlOrMeta+End");
        page.keyboard().type("game.ste");
        assertThat(page.locator(".cm-completionLabel").first()).hasText("steer");
        page.keyboard().press("Escape");

        assertThat(editor.problems()).contains("line 2 of the script");
        assertThat(page.locator(".cm-lintRange-error")).hasText("game.ste");
        assertThat(editor.json("lua")).endsWith("'game.ste']}");
    }

    @Test
    void htmlInALevelIsShownAsTextAndTheLogIsBounded() {
        String html = "<img src=x class=injected>";
        editor.open("").drop(html, GamePage.level("""
                'name': 'HTML', 'HTML': 1, 'models': {'HTML': {'extends': 'sign',
                  'animations': {'idle': {'loop': true, 'script': [{'signal': 'HTML'}]}}}},
                'entities': [{'id': 'HTML', 'model': 'HTML', 'at': [5, 1, 1]}]""").replace("HTML", html));
        editor.press("Play").awaitPlay().press("Events").stepUntil("s.tick > 300");

        assertThat(List.of(".problems", ".room-tabs", ".events", ".inspector"))
                .allSatisfy(part -> assertThat(page.textContent(part)).contains(html));
        assertThat(page.locator(".events li")).hasCount(200);
        assertThat(editor.press("Projects").page.locator(".project-list")).containsText(html);
        assertThat(page.locator(".injected")).hasCount(0);
    }
}
