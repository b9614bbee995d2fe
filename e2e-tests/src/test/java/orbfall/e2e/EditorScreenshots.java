package orbfall.e2e;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Takes the editor's picture for {@code docs/images}. {@code scripts/screenshots} runs it. */
class EditorScreenshots {
    @Test
    void takeEditor() throws IOException {
        try (EditorPage editor = new EditorPage(new GamePage(Browsers.chromium(), 1440, 810))) {
            editor.page.addInitScript("window.wantsPicture = true");
            editor.page.addInitScript(GamePage.NAMES_A_GPU);
            editor.open("").lookFromAbove();
            editor.press("Cut", "Rectangle").drag(editor.at(9, 0), editor.at(11, 1));
            editor.drag(editor.at(9, 5), editor.at(11, 6));
            editor.press("Raise").drag(editor.at(14, 1), editor.at(17, 5));
            editor.press("Water").drag(editor.at(4, 5), editor.at(7, 6));
            editor.press("Coin").drag(editor.at(3, 3), editor.at(7, 3));
            editor.press("Tree")
                    .click(15, 0)
                    .press("Crate")
                    .click(13, 6)
                    .press("Sentry")
                    .click(13, 3);
            editor.press("Switch").click(6, 1).press("Gate").click(10, 3);
            editor.press("Wire").click(6, 1).click(10, 4).press("Select");
            editor.field("Project name").fill("The gatehouse");
            editor.awaitCheck().page.waitForSelector(".kept:text('Saved')");
            editor.reload().press("All that is in it");
            editor.page.click(".thing-list button:has-text('Gate') >> nth=0");
            editor.page.waitForFunction("document.querySelectorAll('.thumbnail img').length >= 12");
            Sheet.write("editor", ImageIO.read(new ByteArrayInputStream(editor.page.screenshot())));
        }
    }
}
