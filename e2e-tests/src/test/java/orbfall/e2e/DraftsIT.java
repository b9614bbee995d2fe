package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The playground loses no draft without saying so. */
@Tag("untimed")
class DraftsIT {
    private static final Path RELEASED = Path.of("../game-core/src/test/resources/released/playground-storage-1.json");
    private static final String MINE = GamePage.level("'name': 'Mine'");

    private static final String FILL_STORAGE = """
            for (let size = 1 << 22, key = 0; size >= 1; ) {
              try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }
            }""";

    private final GamePage game = new GamePage(Browsers.chromium(), 360, 300);
    private final Page page = game.page;

    @AfterEach
    void close() {
        game.close();
    }

    @Test
    void twoTabsKeepEachOthersWork() {
        open(page).fill("#text", MINE);
        awaitStored("Mine");
        try (GamePage other = game.anotherTab()) {
            Page second = open(other.page);
            assertThat(text(second)).isEqualTo(MINE);
            append(second, "// second");
            append(page, "// first");
            choose(second, "river.json");

            assertThat(text(open(page))).isEqualTo(MINE + "// first");
            assertThat(text(open(second))).contains("Ice on a river");
            assertThat(earlierDrafts(second)).containsExactlyInAnyOrder(MINE + "// first", MINE + "// second");
        }
    }

    @Test
    void replacedTextOutlastsAReloadAndAnEditMakesNoCopy() {
        open(page).fill("#text", MINE);
        page.keyboard().type("// one");
        awaitStored("// one");
        page.keyboard().type(" two");
        page.fill("#text", MINE + "// nearly the same");
        page.keyboard().press("ControlOrMeta+A");
        page.keyboard().type("typed over");
        page.fill("#text", "[pasted]");
        page.fill("#text", "");

        assertThat(earlierDrafts(open(page)))
                .containsExactlyInAnyOrder("[pasted]", "typed over", MINE + "// nearly the same", MINE + "// one two");
    }

    @Test
    void noDraftPushesAnotherOutAndOneGoesOnlyWhenDeleted() {
        List<String> drafts = IntStream.range(0, 12)
                .mapToObj(i -> Character.toString('a' + i).repeat(9))
                .toList();
        open(page);
        for (String draft : drafts) {
            page.fill("#text", draft);
            choose(page, "blank.json");
        }
        assertThat(earlierDrafts(open(page))).containsExactlyInAnyOrderElementsOf(drafts);

        page.selectOption("#examples", "0");
        String deleted = text(page);
        page.onceDialog(Dialog::accept);
        page.dispatchEvent("#delete", "click");

        assertThat(earlierDrafts(open(page))).hasSize(11).doesNotContain(deleted);
    }

    @Test
    void theWarningOfFullStorageStandsUntilTheDraftIsSafe() {
        open(page).evaluate(FILL_STORAGE);
        page.fill("#text", MINE);
        choose(page, "blank.json");
        choose(page, "river.json");

        assertThat(page.textContent("#notice")).contains("not keeping your draft of sandbox.json");
        assertThat(asksBeforeLeaving()).isTrue();
        assertThat(earlierDrafts(page)).containsExactly(MINE);

        page.evaluate("localStorage.clear()");
        choose(page, "blank.json");
        assertThat(page.textContent("#notice")).isEmpty();
        assertThat(asksBeforeLeaving()).isFalse();
        assertThat(earlierDrafts(open(page))).containsExactly(MINE);
    }

    @Test
    void theDraftsOfTheFirstReleaseOpenWhole() throws IOException {
        game.embed("");
        List<?> texts = (List<?>) page.evaluate("""
                file => Object.entries(JSON.parse(file)).sort().flatMap(([key, drafts]) => {
                  localStorage.setItem(key, drafts);
                  return JSON.parse(drafts).map(draft => draft.text);
                })""", Files.readString(RELEASED));
        assertThat(texts).hasSize(4);

        assertThat(text(open(page))).isEqualTo(texts.get(0));
        assertThat(page.textContent("#file-name")).isEqualTo("river.json");
        page.waitForFunction("document.querySelector('orbfall-game').state().room === 'Cellar'");
        assertThat(earlierDrafts(page)).isEqualTo(texts.subList(1, 4));

        append(page, "// edited");
        assertThat(text(open(page))).isEqualTo(texts.get(0) + "// edited");
        assertThat(earlierDrafts(page)).isEqualTo(texts.subList(1, 4));
    }

    private static Page open(Page tab) {
        tab.navigate(Browsers.SITE.address() + "playground/");
        tab.waitForFunction("!document.querySelector('#status').textContent.startsWith('Loading')");
        tab.dispatchEvent("#pause", "click");
        return tab;
    }

    private static String text(Page tab) {
        return tab.inputValue("#text");
    }

    private static void append(Page tab, String words) {
        tab.press("#text", "ControlOrMeta+End");
        tab.keyboard().type(words);
    }

    private static void choose(Page tab, String example) {
        tab.selectOption("#examples", example);
        tab.waitForFunction("name => document.querySelector('#file-name').textContent === name", example);
    }

    /** Opens each draft in the menu, and goes back with Undo. */
    private static List<String> earlierDrafts(Page tab) {
        List<String> texts = new ArrayList<>();
        int count = tab.locator("#draft-list option").count();
        for (int i = 0; i < count; i++) {
            tab.selectOption("#examples", String.valueOf(i));
            texts.add(text(tab));
            tab.dispatchEvent("#undo", "click");
        }
        return texts;
    }

    private void awaitStored(String words) {
        page.waitForFunction("words => Object.values(localStorage).join().includes(words)", words);
    }

    private boolean asksBeforeLeaving() {
        return (Boolean) page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
    }
}
