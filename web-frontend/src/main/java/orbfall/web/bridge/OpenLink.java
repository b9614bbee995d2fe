package orbfall.web.bridge;

import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.link.Ghost;
import orbfall.core.link.Link;
import orbfall.core.link.LinkTrial;
import orbfall.core.link.RunCheck;
import orbfall.core.link.Verdict;
import orbfall.core.loading.OnDemand;
import orbfall.core.session.Launcher;
import orbfall.core.world.Run;
import orbfall.web.loop.GameLoop;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** The link that is being played, and the check of its run, which goes on between frames. */
@OnDemand
final class OpenLink {
    final Link link;

    private final @Nullable RunCheck check;
    private final @Nullable LinkTrial trial;

    /** Throws what is wrong with the link. */
    OpenLink(String json, String settings, Launcher launcher) {
        link = json.isEmpty() ? Link.ofGame(launcher.content) : Link.read(json, launcher.content);
        check = link.run == null ? null : new RunCheck(link, link.run);
        trial = link.isRace() ? new LinkTrial(link) : null;
        Field given = JsonParser.parse(settings, new Problems("settings"));
        launcher.store.update(save -> given.members().forEach((name, value) -> save.settings.put(name, value.json())));
    }

    /** Call once the link's session is playing. */
    void begin(GameLoop loop) {
        if (trial != null) {
            loop.race(trial);
        }
    }

    /** Goes on with the check for so long, and returns how it stands. Call it until that has a verdict. */
    Json check(int milliseconds, GameLoop loop) {
        if (check == null) {
            return Json.object().putWord("verdict", Verdict.BARE);
        }
        double deadline = Performance.now() + milliseconds;
        while (check.verdict() == Verdict.CHECKING && Performance.now() < deadline) {
            check.step();
        }
        Ghost ghost = check.ghost();
        if (trial != null && ghost != null) {
            trial.meet(ghost);
        }
        // So that a Brawl's scoreboard shows the score to beat.
        Run own = loop.sessions.session().world().run;
        own.bestScore = Math.max(own.bestScore, check.score());
        return check.toJson();
    }
}
