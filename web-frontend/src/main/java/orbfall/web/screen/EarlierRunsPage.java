package orbfall.web.screen;

import java.util.List;
import orbfall.core.save.SavedRun;
import orbfall.core.session.Launcher;
import orbfall.core.world.Run;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import org.teavm.jso.dom.html.HTMLElement;

/** Lists the runs that have been replaced, each as a button that brings it back. */
public final class EarlierRunsPage {
    private final HTMLElement overlay;
    private final HTMLElement list;
    private List<SavedRun> shown = List.of();

    EarlierRunsPage(HTMLElement overlay) {
        this.overlay = overlay;
        list = new Widget(overlay, "earlier-list").element;
    }

    /** The run that one of the list's buttons stands for. */
    public SavedRun runOf(HTMLElement button) {
        return shown.get(Page.findAll(list, "button").indexOf(button));
    }

    void update(Launcher launcher) {
        shown = launcher.earlierRuns();
        list.clear();
        for (SavedRun saved : shown) {
            Run run = saved.run();
            HTMLElement button = Page.stamp(overlay, "earlier-run", list);
            button.querySelector("span").setTextContent(launcher.roomName(run));
            button.querySelector("small")
                    .setTextContent(
                            Plurals.count(run.orbs.size(), "orb") + " \u00b7 " + Plurals.count(run.coins, "coin")
                                    + " \u00b7 " + run.lives + (run.lives == 1 ? " life" : " lives"));
        }
    }
}
