package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player is offered when the game cannot start. */
@Tag("untimed")
class RetryIT {
    /** A browser with garbage collection but no try_table, whose opcode is 0x1f. */
    private static final String WITHOUT_TRY_TABLE = """
            const { validate, compile } = WebAssembly;
            const hasTryTable = bytes => bytes.some((byte, at) => byte === 0x1f && bytes[at + 1] === 0x40);
            WebAssembly.validate = bytes => !hasTryTable(bytes) && validate(bytes);
            WebAssembly.compile = async (bytes, options) => {
              if (hasTryTable(bytes)) throw new WebAssembly.CompileError('invalid opcode 0x1f');
              return compile(bytes, options);
            };""";

    private static Locator retry(GamePage game) {
        return game.page.locator("button:text-is('Retry')");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*.wasm", "first*.txt", "runtime*.js"})
    void retryStartsTheGameOnceTheNetworkIsBack(String file) {
        try (GamePage game = new GamePage()) {
            game.page.route("**/" + file, Route::abort);
            game.embed("quality='low'").page.click("button.play");
            retry(game).click();
            retry(game).waitFor();
            assertThat(game.page.innerText("[role=alert]")).contains("Could not fetch", "the network failed");

            game.page.unroute("**/" + file);
            retry(game).click();

            game.awaitReady().page.waitForFunction("game.state().tick > 5");
        }
    }

    @Test
    void enterRetriesADamagedDownloadWithTheLevelThatWasAskedFor() {
        try (GamePage game = new GamePage().serve("*.wasm", 200, "\0asm".getBytes(StandardCharsets.UTF_8))) {
            game.embed("quality='low'");
            assertThatThrownBy(() -> game.load(GamePage.level("'name': 'Mine'")))
                    .hasMessageContaining("damaged");

            game.page.unroute("**/*.wasm");
            game.page.press("orbfall-game", "Enter");

            assertThat(game.awaitReady().eval("game.state().room")).isEqualTo("Mine");
        }
    }

    @Test
    void aBrowserWithoutTryTableIsAskedToUpdateBeforeAnyDownload() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript(WITHOUT_TRY_TABLE);

            assertThatThrownBy(game.embed("manual")::awaitReady).hasMessageContaining("Please update this browser");

            assertThat(game.page.innerText("[role=alert]")).contains("Please update", "Safari 18.4");
            assertThat(game.page.locator("button:visible").count()).isZero();
            assertThat(game.eval("performance.getEntriesByType('resource').some(file => /wasm$/.test(file.name))"))
                    .isEqualTo(false);
        }
    }

    @Test
    void aBrowserTooOldForThePosterIsAskedToUpdateToo() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript("""
                    delete Document.prototype.adoptedStyleSheets;
                    window.CSSStyleSheet = function () { throw new TypeError('Illegal constructor'); };""");

            assertThat(game.embed("").page.innerText("orbfall-game")).contains("Please update this browser");
        }
    }
}
