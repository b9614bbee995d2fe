package orbfall.web.ui;

import java.util.ArrayList;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The line of news at the top of the picture: a gift, or trouble with a save. */
final class Notices {
    private static final int GIFT_TICKS = 300;
    private static final int TROUBLE_TICKS = 900;

    private final Widget card;
    private final Widget text;
    private final Widget download;
    private int ticksLeft;

    /** The run whose gifts are counted in {@link #giftsSeen}. */
    private @Nullable Run run;

    private int giftsSeen;
    private int shownAt;

    Notices(HTMLElement overlay) {
        card = new Widget(overlay, "notice");
        text = new Widget(overlay, "notice-text");
        download = new Widget(overlay, "notice-download");
    }

    void showTrouble(String trouble, boolean offersFile) {
        show(trouble, offersFile, TROUBLE_TICKS);
    }

    void dismiss() {
        ticksLeft = 0;
        card.setOn(false);
    }

    void update(Run current) {
        if (current == run) {
            ticksLeft = Math.max(0, ticksLeft - (current.tick - shownAt));
            if (current.gifts.size() > giftsSeen && ticksLeft <= GIFT_TICKS) {
                show(GiftNews.of(new ArrayList<>(current.gifts).get(giftsSeen)), false, GIFT_TICKS);
            }
        }
        run = current;
        giftsSeen = current.gifts.size();
        shownAt = current.tick;
        card.setOn(ticksLeft > 0);
    }

    private void show(String news, boolean offersFile, int ticks) {
        text.setText(news);
        download.setOn(offersFile);
        ticksLeft = ticks;
        card.setOn(true);
    }
}
