package orbfall.web.ui;

import orbfall.web.page.Widget;
import org.teavm.jso.dom.html.HTMLElement;

/** A line at the top of the picture about trouble with a save or a controller. It stays until it is dismissed or old. */
public final class Notices {
    private static final int TICKS = 1200;

    private final Widget card;
    private final Widget text;
    private final Widget download;
    private int ticksLeft;

    Notices(HTMLElement overlay) {
        card = new Widget(overlay, "notice");
        text = new Widget(overlay, "notice-text");
        download = new Widget(overlay, "notice-download");
    }

    public void show(String trouble, boolean offersFile) {
        text.setText(trouble);
        download.setOn(offersFile);
        ticksLeft = TICKS;
        card.setOn(true);
    }

    /** Shows a line for as long as it is true. */
    public void toggle(String line, boolean isTrue) {
        if (isTrue) {
            show(line, /* offersFile= */ false);
        } else {
            dismiss();
        }
    }

    public void dismiss() {
        ticksLeft = 0;
        card.setOn(false);
    }

    void tick() {
        if (ticksLeft > 0 && --ticksLeft == 0) {
            dismiss();
        }
    }
}
