package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.deque.html.axecore.results.AxeResults;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class PlaygroundIT {
    private static final String CLEAN = "Loaded, with no warnings.";
    private static final String MINE = GamePage.level("'name': 'Mine é'");
    private static final String BROKEN = GamePage.level("'entities': [{'model': 'sentri', 'at': [3, 1, 1]}]");

    /** As narrow as a phone, which also keeps the picture cheap to draw. */
    private final GamePage game = new GamePage(Browsers.chromium(), 360, 740);

    private final Page page = game.page;

    @AfterEach
    void close() {
        game.close();
    }

    @Test
    void aBadEditIsShownAtItsLineAndTheLastGoodLevelRunsOn() {
        List<String> requests = new ArrayList<>();
        page.onRequest(request -> requests.add(request.url()));
        open();
        write(MINE);
        write(BROKEN);
        assertThat(page.textContent("#problems")).contains("Line 3: error", "Did you mean \"sentry\"?");
        assertThat(page.locator("#gutter .error").allTextContents()).containsExactly("3");
        assertThat(game.eval("game.state().room")).isEqualTo("Mine é");

        AxeResults results = new AxeBuilder(page).analyze();
        assertThat(results.getPasses()).as("rules that axe applied").hasSizeGreaterThan(10);
        assertThat(results.getViolations())
                .extracting(rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
                .isEmpty();
        assertThat(game.number("document.documentElement.scrollWidth")).isEqualTo(360);

        page.focus("orbfall-game");
        page.click("#problems button");
        page.keyboard().type("wasd p.");
        assertThat(text().lines().toList().get(2)).startsWith("wasd p.\"entities\"");
        assertThat(game.screen()).isEqualTo("none");

        String draft = text();
        open();
        assertThat(text()).isEqualTo(draft);
        assertThat(game.eval("game.state().room")).isEqualTo("Mine é");
        assertThat(game.eval("Object.keys(localStorage).map(key => key.split(':')[0])"))
                .asInstanceOf(LIST)
                .containsOnly("orbfall-playground");
        assertThat(requests).allMatch(url -> url.startsWith(Browsers.SITE.address()));
    }

    @Test
    void theTickBoxesAndPickersChangeTheRules() {
        open();
        double paused = game.number("game.state().tick");
        game.awaitFrame();
        press("#step");
        assertThat(game.number("game.state().tick")).isEqualTo(paused + 1);

        page.focus("orbfall-game");
        page.keyboard().down("KeyD");
        page.keyboard().type("...");
        page.keyboard().up("KeyD");
        assertThat(game.number("game.state().tick")).isEqualTo(paused + 4);
        assertThat(game.number("game.state().player.at[0]")).isGreaterThan(5.5);

        press("#defeat-ground");
        run(200);
        assertThat(page.textContent("#fate")).contains("corpse");
        press("[value=remove_vanish_ground]");
        press("#defeat-ground");
        run(200);
        assertThat(log()).contains("killed entity: target, trigger: suicide");
        press("#defeat-air");
        assertThat(page.textContent("#fate")).contains("air");

        press("[aria-controls=items]");
        page.selectOption("#mode", "bomb");
        run(200);
        assertThat(log()).contains("entity: thing, trigger: bomb_explode_animation_complete");

        press("[aria-controls=hazards]");
        for (String type : page.locator("#hazard-type option").allTextContents()) {
            page.selectOption("#hazard-type", type);
            assertThat(status()).as(type).isEqualTo(CLEAN);
            assertThat(game.eval("game.state().hazards[0].type")).isEqualTo(type.replace("lava", "water"));
        }
        press("#drop-victim");
        run(60);
        assertThat(log()).contains("hazard: pool", "take_damage_common_pit");

        String commented = GamePage.level("'entities': [ // the cast\n"
                + "{'model': 'dummy', 'at': [4, 1, 1], 'deathConfig': /* fall_land_air */ 256,},],");
        write(commented);
        press("[value=death_ground]");
        assertThat(text()).isEqualTo(commented.replace("256", "\"death_ground fall_land_air\""));
        List.of("#deaths .add", "#items .add", "#hazards .add").forEach(this::press);
        assertThat(status()).isEqualTo(CLEAN);
        assertThat(game.eval("[...game.state().entities, ...game.state().hazards].map(each => each.id).join()"))
                .asString()
                .contains("enemy-1", "item-1", "hazard-1");
    }

    @Test
    void filesComeAndGoAndNoDraftIsLost() throws IOException {
        open();
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            drop(encoding + ".json", ("\ufeff" + MINE.replace("\n", "\r\n")).getBytes(encoding));
            assertThat(text()).as(encoding).isEqualTo(MINE);
        }
        Path saved = page.waitForDownload(() -> press("#save")).path();
        assertThat(Files.readString(saved)).isEqualTo(MINE);

        choose("river.json");
        press("#undo");
        assertThat(text()).isEqualTo(MINE);
        press("#redo");
        assertThat(game.eval("game.state().room")).isEqualTo("Ice on a river");

        open();
        page.selectOption("#examples", "0");
        assertThat(text()).isEqualTo(MINE);
    }

    @Test
    void everyExampleAndEveryStepOfTheTutorialLoadsEvenWithStorageBlocked() throws IOException {
        page.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })");
        open();
        String[] examples = Path.of("../static/playground/examples").toFile().list();
        assertThat(examples).hasSize(page.locator("#example-list option").count());
        for (String example : examples) {
            choose(example);
            assertThat(status()).as(example).isEqualTo(CLEAN);
        }
        assertThat(page.textContent("#notice")).contains("not keeping your draft");

        List<String> steps = Pattern.compile("```json\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/making-a-level.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(steps).isNotEmpty().allSatisfy(step -> {
            write(step);
            assertThat(status()).isEqualTo(CLEAN);
        });
    }

    @Test
    void htmlInALevelIsShownAsTextAndTheLogIsBounded() {
        String html = "<img src=x class=injected>";
        open();
        drop(html, GamePage.level("""
                'name': 'HTML', 'HTML': 1, 'triggers': [{'do': [{'talk': 'HTML', 'as': 'HTML'}]}],
                'hazards': [{'id': 'HTML', 'type': 'spikes', 'min': [9, 1, 0], 'max': [10, 2, 1]}],
                'entities': [{'id': 'HTML', 'model': 'dummy', 'at': [5, 1, 1], 'deathConfig': 'default'}]""").replace("HTML", html).getBytes(StandardCharsets.UTF_8));
        run(90);
        game.awaitFrame();
        assertThat(log()).contains("room: " + html, "entity: " + html);
        assertThat(List.of("#problems", "#deaths .subject", "#hazards .subject", "[data-hud=title]"))
                .allSatisfy(part -> assertThat(page.textContent(part)).contains(html));
        assertThat(game.eval("game.state().hold")).isEqualTo("dialogue");
        assertThat(game.hud("dialogue").textContent()).contains(html);
        assertThat(page.locator(".injected").count()).isZero();

        write(GamePage.level("""
                'entities': [{'model': 'sign', 'at': [5, 1, 1], 'animations': {'idle': {'loop': true, 'script': [{'signal': 'tock'}]}}}]"""));
        run(500);
        assertThat(page.locator("#log li").count()).isEqualTo(200);
        assertThat(page.locator("#log li").last().textContent()).startsWith("500 signal");
    }

    /** Opens the page, and pauses it so that nothing is drawn unasked. */
    private void open() {
        page.navigate(Browsers.SITE.address() + "playground/");
        page.waitForFunction("!document.querySelector('#status').textContent.startsWith('Loading')");
        press("#pause");
        game.eval("() => { window.game = document.querySelector('orbfall-game'); }");
    }

    /** Replaces the text as typing would, and waits for the verdict on it. */
    private void write(String level) {
        game.eval("document.querySelector('#status').textContent = ''");
        page.fill("#text", level);
        page.waitForFunction("document.querySelector('#status').textContent !== ''");
    }

    private void choose(String example) {
        page.selectOption("#examples", example);
        awaitFile(example);
    }

    private void drop(String name, byte[] bytes) {
        page.evaluate("""
                ([name, hex]) => {
                  const dataTransfer = new DataTransfer();
                  dataTransfer.items.add(new File([Uint8Array.from(hex.match(/../g), byte => parseInt(byte, 16))], name));
                  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
                }""", List.of(name, HexFormat.of().formatHex(bytes)));
        awaitFile(name);
    }

    private void awaitFile(String name) {
        page.waitForFunction("name => document.querySelector('#file-name').textContent === name", name);
    }

    /** A real click first waits for frames, which are slow without a GPU. */
    private void press(String selector) {
        page.dispatchEvent(selector, "click");
    }

    private void run(int ticks) {
        page.evaluate("ticks => { for (; ticks > 0; ticks -= 10) document.querySelector('#leap').click(); }", ticks);
    }

    private String text() {
        return page.inputValue("#text");
    }

    private String status() {
        return page.textContent("#status");
    }

    private String log() {
        return page.textContent("#log");
    }
}
