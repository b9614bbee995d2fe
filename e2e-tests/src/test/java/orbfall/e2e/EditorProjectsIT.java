package orbfall.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The editor's files, games and storage. It loses no work without saying so. */
@Tag("untimed")
class EditorProjectsIT {
    private static final Path RELEASED = Path.of("../game-core/src/test/resources/released/playground-storage-1.json");
    private static final Path SIGNAL = Path.of("../examples/stray-signal");
    private static final String MINE = GamePage.level("'name': 'Mine é'");

    /** Makes each write to IndexedDB fail while {@code window.isFull} is set. */
    private static final String FILLS = """
            const { put } = IDBObjectStore.prototype;
            IDBObjectStore.prototype.put = function (...args) {
              if (window.isFull) throw new DOMException('', 'QuotaExceededError');
              return put.apply(this, args);
            };""";

    private final EditorPage editor = new EditorPage();
    private final Page page = editor.page;

    @AfterEach
    void close() {
        editor.close();
    }

    @Test
    void everyBuiltInRoomOpensWithoutAProblemAndIsSavedUnchanged() throws IOException {
        List<String> undrawn = new ArrayList<>();
        page.onConsoleMessage(message -> {
            if (message.type().equals("warning") && !message.text().contains("GL")) {
                undrawn.add(message.text());
            }
        });
        // A download for each would take longer than all the rest.
        page.addInitScript(
                "URL.createObjectURL = file => { window.saved = file; return ''; }; HTMLAnchorElement.prototype.click = () => {};");
        editor.open("");
        try (Stream<Path> rooms = Files.list(Path.of("../static/content/levels"))) {
            assertThat(rooms).hasSizeGreaterThan(40).allSatisfy(room -> {
                page.evaluate("""
                        id => new Promise(done => {
                          addEventListener('hashchange', () => setTimeout(done), { once: true });
                          location.hash = `room=${id}`;
                        })""", room.getFileName().toString().replace(".json", ""));
                assertThat(editor.problems()).contains("No problems");
                page.keyboard().press("ControlOrMeta+S");
                assertThat(page.evaluate("saved.text()")).isEqualTo(Files.readString(room));
            });
        }
        assertThat(undrawn).isEmpty();
    }

    @Test
    void aGameIsMadeOfRoomsArtAndWordsAndItsSitePlays() throws IOException, InterruptedException {
        editor.open("").lookFromAbove().press("Door to a room").click(8, 3);
        editor.drop("drone.glb", Files.readAllBytes(SIGNAL.resolve("art/drone.glb")));
        editor.drop("zap.wav", Files.readAllBytes(SIGNAL.resolve("sounds/zap.wav")));
        editor.press("Drone").click(5, 1).press("Whole game");
        assertThat(page.locator(".room-map .door")).hasCount(1);
        page.onceDialog(dialog -> dialog.accept("fr"));
        editor.press("Add a language").field("“Room 2” in fr").fill("Salle 2");
        assertThat(editor.problems()).contains("No problems");

        byte[] zip = Files.readAllBytes(editor.savedFile());
        assertThat(editor.drop("again.zip", zip).page.locator(".kept")).hasText("Saved in this browser");
        editor.reload().press("Play").awaitPlay();
        editor.hold("KeyD", "s.room === 'room-2'").hold("KeyD", "s.orbs.count > 0");
        assertThat(page.locator(".outcome")).containsText("Cleared!");
        String link = editor.shareLink();
        Path linkFile =
                page.waitForDownload(() -> editor.press("Save the file")).path();
        Path site = page.waitForDownload(() -> editor.press("Export a site")).path();

        try (FileSystem exported = FileSystems.newFileSystem(site);
                Stream<Path> files = Files.walk(exported.getPath("/"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = Browsers.SERVED.resolve("exported" + file);
                Files.createDirectories(copy.getParent());
                try (OutputStream out = Files.newOutputStream(copy)) {
                    Files.copy(file, out);
                }
            }
            assertThat(Files.readString(exported.getPath("game/text/fr.json"))).contains("Salle 2");
        }
        assertThat(Commands.run(Browsers.SERVED, Commands.cli("check", "exported/game")))
                .contains("ok");
        editor.tab.open(Browsers.SITE.address() + "exported/").awaitReady();
        assertThat(editor.tab.eval("game.state().entities.map(each => each.model).join()"))
                .asString()
                .contains("drone");
        editor.tab.open(link).awaitReady();
        assertThat(editor.tab.hud("link-headline")).containsText("Cleared in");
        editor.open("#example=new").drop("link.html", Files.readAllBytes(linkFile));
        assertThat(editor.button("Room 2")).isVisible();
    }

    @Test
    void filesOpenAsPeopleSaveThemAndABadOneOrABadLinkChangesNothing() throws IOException {
        editor.open("");
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            editor.drop("mine.json", ("\ufeff" + MINE.replace("\n", "\r\n")).getBytes(encoding));
            assertThat(editor.text()).as(encoding).isEqualTo(MINE);
        }
        editor.drop("old.json", MINE.getBytes(StandardCharsets.ISO_8859_1));
        assertThat(page.locator(".notice")).containsText("old.json was not opened: the file's encoding");
        editor.drop("cut.zip", "PK\3\4 and no more");
        assertThat(page.locator(".notice")).containsText("the zip is damaged");
        String link = editor.shareLink();
        editor.press("Close")
                .page
                .evaluate("hash => location.hash = hash", link.substring(link.indexOf('#'), link.length() - 30));
        assertThat(page.locator(".notice")).containsText("cut off");
        assertThat(editor.text()).isEqualTo(MINE);
    }

    @Test
    void workOutlastsAReloadASecondTabAndItsOwnReplacement() {
        editor.open("").write(MINE).reload();
        assertThat(editor.text()).isEqualTo(MINE);
        try (EditorPage second = new EditorPage(editor.tab.anotherTab())) {
            second.open("").field("Project name").fill("Ours");
            assertThat(editor.field("Project name")).hasValue("Ours");
            second.open("#example=river").field("Project name").fill("Theirs");
            editor.write("[pasted over]").reload();
            assertThat(second.reload().text()).contains("Theirs");
        }
        assertThat(editor.text()).isEqualTo("[pasted over]");

        editor.press("Projects");
        assertThat(page.locator(".project")).hasCount(2);
        page.locator(".project-list li:has([aria-current=true])")
                .getByText("Versions")
                .click();
        page.locator(".versions button").first().click();
        assertThat(editor.field("Project name")).hasValue("Ours");
        page.onceDialog(Dialog::accept);
        editor.press("Projects", "Delete Theirs");
        assertThat(page.locator(".project strong")).hasText(new String[] {"Ours", "Ours"});
    }

    @Test
    void theWarningOfFullStorageStandsUntilTheWorkIsSafe() {
        page.addInitScript(FILLS);
        editor.open("").page.evaluate("window.isFull = true");
        editor.field("Project name").fill("Held");
        editor.press("Projects", "Ice on a river", "Raise");
        assertThat(page.locator(".storage-warning")).containsText("storage is full");
        assertThat(asksBeforeLeaving()).isTrue();

        page.evaluate("window.isFull = false");
        editor.field("Project name").fill("Next");
        assertThat(page.locator(".storage-warning")).hasCount(0);
        assertThat(asksBeforeLeaving()).isFalse();
        editor.reload().press("Projects");
        assertThat(page.locator(".project strong")).hasText(new String[] {"Next", "Held"});
    }

    @Test
    void withStorageBlockedItStillWorksAndSaysSo() {
        page.addInitScript("""
                for (const name of ['localStorage', 'indexedDB']) {
                  Object.defineProperty(window, name, { get() { throw new Error('Blocked'); } });
                }""");
        editor.open("").field("Project name").fill("Held");

        assertThat(page.locator(".storage-warning")).containsText("not keeping your work");
        assertThat(asksBeforeLeaving()).isTrue();
        assertThat(editor.text()).contains("Held");
    }

    @Test
    void thePlaygroundsAddressLeadsHereAndItsDraftsOpenWhole() throws IOException {
        editor.tab.embed("");
        List<?> texts = (List<?>) page.evaluate("""
                file => Object.entries(JSON.parse(file)).sort().flatMap(([key, drafts]) => {
                  localStorage.setItem(key, drafts);
                  return JSON.parse(drafts).map(draft => draft.text);
                })""", Files.readString(RELEASED));

        page.navigate(Browsers.SITE.address() + "playground/");
        assertThat(editor.awaitCheck().text()).isEqualTo(texts.get(0));
        editor.reload();
        List<String> opened = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            editor.press("Projects");
            assertThat(page.locator(".project")).hasCount(4);
            page.locator(".project").nth(i).click();
            assertThat(page.locator("dialog")).hasCount(0);
            opened.add(editor.text());
        }
        assertThat(opened).isEqualTo(texts);
    }

    private boolean asksBeforeLeaving() {
        return (Boolean) page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
    }
}
