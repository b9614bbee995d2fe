package orbfall.web.ui;

import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.json.Words;
import orbfall.core.level.Realm;
import orbfall.core.world.Run;
import orbfall.web.input.ButtonPrompts;
import orbfall.web.page.Widget;
import org.teavm.jso.dom.html.HTMLElement;

/** Names an orb as it is taken, and says what it brings. */
final class OrbAnnouncement {
    private static final int TICKS = 330;

    private final ButtonPrompts prompts;
    private final Widget card;
    private final Widget name;
    private final Widget gift;
    private String giftText = "";
    private int ticksLeft;
    private int giftsSeen;

    OrbAnnouncement(HTMLElement overlay, ButtonPrompts prompts) {
        this.prompts = prompts;
        card = new Widget(overlay, "orb-news");
        name = new Widget(overlay, "orb-name");
        gift = new Widget(overlay, "orb-gift");
    }

    void observe(Run run, Event event) {
        if (event.type == EventType.ORB && event.counted) {
            announce(run, event.orbId);
        } else if (event.type == EventType.ROOM) {
            ticksLeft = 0;
        }
        if (event.type == EventType.ORB || event.type == EventType.ROOM) {
            giftsSeen = run.gifts.size();
        }
    }

    void tick() {
        ticksLeft = Math.max(0, ticksLeft - 1);
    }

    void update() {
        card.setOn(ticksLeft > 0);
        gift.setText(prompts.expand(giftText));
    }

    private void announce(Run run, int orbId) {
        Region region = Region.ofOrb(orbId);
        Realm realm = Realm.ofOrb(orbId);
        String origin = region == null ? "Nameless" : region.title;
        boolean isFalse = run.falseOrbs.contains(orbId);
        name.setText((isFalse ? "False " : "") + origin + " orb"
                + (realm == Realm.MAIN ? "" : " of the " + Words.capitalised(Words.of(realm))));
        if (region != null && run.gifts.size() > giftsSeen) {
            giftText = "Its gift: " + region.gift;
        } else {
            giftText = isFalse ? "It counts, but it has no gift." : "That makes " + run.orbs.size() + ".";
        }
        ticksLeft = TICKS;
    }
}
