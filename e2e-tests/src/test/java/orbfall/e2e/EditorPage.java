package orbfall.e2e;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.awt.Point;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** The editor, worked as a maker works it. Closing it fails the test if the page threw anything. */
final class EditorPage implements AutoCloseable {
    static final String ADDRESS = Browsers.SITE.address() + "editor/";

    static {
        // The usual five seconds are too few beside another browser, with no GPU.
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
    }

    final GamePage tab;
    final Page page;

    // Where the corner of the new room is in the picture, and how large a tile is, once it is seen from above.
    private double west;
    private double north;
    private double tile;

    EditorPage() {
        this(new GamePage(Browsers.chromium(), 1280, 720));
    }

    EditorPage(GamePage tab) {
        this.tab = tab;
        page = tab.page;
    }

    EditorPage open(String hash) {
        page.navigate(ADDRESS + hash);
        return awaitCheck();
    }

    EditorPage reload() {
        page.reload();
        return awaitCheck();
    }

    EditorPage awaitCheck() {
        page.waitForSelector(".problems[aria-busy=false]");
        return this;
    }

    String problems() {
        return awaitCheck().page.innerText(".problems");
    }

    Locator button(String name) {
        return page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .first();
    }

    EditorPage press(String... names) {
        for (String name : names) {
            button(name).click();
        }
        return this;
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true))
                .first();
    }

    /** Finds the tiles of a new room by its two labels, which stand 20 pixels under the start and the goal. */
    EditorPage lookFromAbove() {
        press("From above");
        List<?> places = (List<?>) page.evaluate("""
                () => [...document.querySelectorAll('.zone text')].slice(0, 2).flatMap(label => {
                  const { left, top } = label.ownerSVGElement.getBoundingClientRect();
                  return [left + Number(label.getAttribute('x')), top + Number(label.getAttribute('y')) - 20];
                })""");
        List<Double> at =
                places.stream().map(each -> ((Number) each).doubleValue()).toList();
        tile = (at.get(2) - at.get(0)) / 15;
        west = at.get(0) - 1.5 * tile;
        north = at.get(1) - 3.5 * tile;
        return this;
    }

    /** The middle of one of the new room's tiles. */
    Point at(double x, double z) {
        return new Point((int) (west + (x + 0.5) * tile), (int) (north + (z + 0.5) * tile));
    }

    EditorPage click(double x, double z) {
        page.mouse().click(at(x, z).x, at(x, z).y);
        return this;
    }

    EditorPage drag(Point from, Point to) {
        page.mouse().move(from.x, from.y);
        page.mouse().down();
        page.mouse().move((from.x + to.x) / 2.0, (from.y + to.y) / 2.0);
        page.mouse().move(to.x, to.y);
        page.mouse().up();
        return this;
    }

    Point middleOf(String selector) {
        var box = page.locator(selector).first().boundingBox();
        return new Point((int) (box.x + box.width / 2), (int) (box.y + box.height / 2));
    }

    /** What Ctrl+S saves. */
    Path savedFile() {
        Download download = page.waitForDownload(() -> page.keyboard().press("ControlOrMeta+S"));
        return download.path();
    }

    String text() {
        try {
            return Files.readString(savedFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    JsonObject level() {
        return JsonParser.parseString(text()).getAsJsonObject();
    }

    /** One of the level's fields, with single quotes. */
    String json(String field) {
        return String.valueOf(level().get(field)).replace('"', '\'');
    }

    /** Pastes over all of the text. */
    EditorPage write(String text) {
        if (page.locator(".cm-content").count() == 0) {
            press("Text");
        }
        page.focus(".cm-content");
        page.keyboard().press("ControlOrMeta+A");
        page.evaluate("""
                text => {
                  const clipboardData = new DataTransfer();
                  clipboardData.setData('text/plain', text);
                  document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
                }""", text);
        return this;
    }

    EditorPage drop(String name, String text) {
        return drop(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns once the page's address or its notice has changed. */
    EditorPage drop(String name, byte[] bytes) {
        page.evaluate("""
                ([name, base64]) => {
                  window.outcome = () => location.hash + document.querySelector('.notices').textContent;
                  window.before = outcome();
                  const dataTransfer = new DataTransfer();
                  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), byte => byte.charCodeAt(0))], name));
                  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
                }""", List.of(name, Base64.getEncoder().encodeToString(bytes)));
        page.waitForFunction("outcome() !== before");
        return this;
    }

    /** Waits for a playtest to run, and pauses it. Its element is then {@code game}. */
    EditorPage awaitPlay() {
        page.waitForFunction("/, /.test(document.querySelector('.readout')?.textContent)");
        page.evaluate("() => { window.game = document.querySelector('orbfall-game'); }");
        page.evaluate("document.querySelector('[aria-label=Pause].icon')?.click()");
        return this;
    }

    /** Presses "Step ten ticks" until a condition on {@code s}, the state, holds. */
    EditorPage stepUntil(String condition) {
        page.evaluate("""
                () => {
                  for (let s = game.state(), presses = 0; !(%s); s = game.state()) {
                    if (++presses > 200) throw new Error('Gave up at ' + JSON.stringify(s.player));
                    document.querySelector('[aria-label="Step ten ticks"]').click();
                  }
                }""".formatted(condition));
        return this;
    }

    /** The same, with a real key held. */
    EditorPage hold(String key, String until) {
        page.focus("orbfall-game");
        page.keyboard().down(key);
        stepUntil(until);
        page.keyboard().up(key);
        return this;
    }

    String shareLink() {
        press("Share");
        return field("Link").inputValue();
    }

    @Override
    public void close() {
        tab.close();
    }
}
