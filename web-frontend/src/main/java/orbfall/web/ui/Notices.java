package orbfall.web.ui;

import java.util.ArrayList;
import java.util.List;
import orbfall.web.page.Widget;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * A line at the top of the picture about a save or a controller. It stays until it is dismissed or old. The newest
 * shows, and one that it covered comes back after it.
 */
public final class Notices {
    private static final int TICKS = 1200;

    private record Notice(String text, boolean offersFile) {}

    private final Widget card;
    private final Widget text;
    private final Widget download;

    /** The newest comes first. */
    private final List<Notice> pending = new ArrayList<>();

    private int ticksLeft;

    Notices(HTMLElement overlay) {
        card = new Widget(overlay, "notice");
        text = new Widget(overlay, "notice-text");
        download = new Widget(overlay, "notice-download");
    }

    public void show(String line, boolean offersFile) {
        remove(line);
        pending.add(0, new Notice(line, offersFile));
        showNewest();
    }

    public void remove(String line) {
        pending.removeIf(notice -> notice.text.equals(line));
        showNewest();
    }

    public void dismiss() {
        if (!pending.isEmpty()) {
            remove(pending.get(0).text);
        }
    }

    void tick() {
        if (!pending.isEmpty() && --ticksLeft == 0) {
            dismiss();
        }
    }

    private void showNewest() {
        card.setOn(!pending.isEmpty());
        if (!pending.isEmpty()) {
            text.setText(pending.get(0).text);
            download.setOn(pending.get(0).offersFile);
            ticksLeft = TICKS;
        }
    }
}
