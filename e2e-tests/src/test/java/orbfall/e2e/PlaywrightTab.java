package orbfall.e2e;

import com.microsoft.playwright.Browser;

/** A tab of Chromium or Firefox. */
final class PlaywrightTab implements Tab {
    final GamePage game;

    private final Browser browser;
    private final boolean ownsBrowser;

    PlaywrightTab(Browser browser, boolean ownsBrowser) {
        this(browser, ownsBrowser, new GamePage(browser, 480, 270));
    }

    private PlaywrightTab(Browser browser, boolean ownsBrowser, GamePage game) {
        this.browser = browser;
        this.ownsBrowser = ownsBrowser;
        this.game = game;
    }

    /** One that shares this one's storage. */
    PlaywrightTab anotherTab() {
        return new PlaywrightTab(browser, /* ownsBrowser= */ false, game.anotherTab());
    }

    @Override
    public void navigate(String url) {
        game.page.navigate(url);
    }

    @Override
    public void awaitReload(String script) {
        game.eval("void setTimeout(() => " + script + ")");
        game.page.waitForFunction("!window.game");
    }

    @Override
    public Object call(String function, String argument) {
        return game.page.evaluate(function, argument);
    }

    @Override
    public void keyDown(String key) {
        game.page.keyboard().down(key);
    }

    @Override
    public void keyUp(String key) {
        game.page.keyboard().up(key);
    }

    @Override
    public byte[] screenshot() {
        game.eval("window.wantsPicture = true");
        game.awaitFrame();
        return game.page.screenshot();
    }

    @Override
    public void close() {
        try {
            game.close();
        } finally {
            if (ownsBrowser) {
                browser.close();
            }
        }
    }
}
