package orbfall.web.ui;

import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.input.ButtonPrompts;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Keeps the lines of the run's last dialogue, for the pause menu to show again. */
final class DialogueLog {
    private final HTMLElement overlay;
    private final ButtonPrompts prompts;
    private final HTMLElement list;
    private final Widget menuButton;
    private @Nullable Run run;
    private boolean wasOpen;

    DialogueLog(HTMLElement overlay, ButtonPrompts prompts) {
        this.overlay = overlay;
        this.prompts = prompts;
        list = new Widget(overlay, "dialogue-log").element;
        menuButton = new Widget(overlay, "read-again");
    }

    /** Call after each tick. */
    void observe(World world, Events events) {
        follow(world.run);
        Dialogue.Line line = world.dialogue.shown();
        if (line != null && !wasOpen) {
            clear();
        }
        wasOpen = line != null;
        for (int i = 0; line != null && i < events.size(); i++) {
            if (events.get(i).type == EventType.SPOKE) {
                add(line);
            }
        }
    }

    /** A new run has heard nothing yet. */
    void follow(Run current) {
        if (current != run) {
            run = current;
            clear();
        }
    }

    private void clear() {
        list.clear();
        menuButton.setOn(false);
    }

    private void add(Dialogue.Line line) {
        HTMLElement row = Page.stamp(overlay, "logged-line", list);
        row.querySelector("b").setTextContent(line.speaker());
        row.querySelector("p").setTextContent(prompts.expand(line.text()));
        menuButton.setOn(true);
    }
}
