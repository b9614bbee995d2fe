package orbfall.web.screen;

import orbfall.web.page.Widget;
import org.teavm.jso.dom.html.HTMLElement;

/** Asks before something is done that ends or replaces a run. */
public final class ConfirmPage {
    private final Widget question;
    private final Widget consequence;
    private final Widget yes;
    private Runnable action = () -> {};

    ConfirmPage(HTMLElement overlay) {
        question = new Widget(overlay, "confirm-question");
        consequence = new Widget(overlay, "confirm-consequence");
        yes = new Widget(overlay, "confirm-yes");
    }

    public void set(String questionText, String consequenceText, String yesText, Runnable onYes) {
        question.setText(questionText);
        consequence.setText(consequenceText);
        yes.setText(yesText);
        action = onYes;
    }

    public void accept() {
        action.run();
    }
}
