package orbfall.web.screen;

import java.util.List;
import orbfall.core.json.Json;
import orbfall.core.level.Level;
import orbfall.core.race.Trial;
import orbfall.core.run.RunFile;
import orbfall.core.save.GameId;
import orbfall.core.save.RunHistory;
import orbfall.core.save.Save;
import orbfall.core.save.SavedRun;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.world.Run;
import orbfall.web.content.DeferredWalkthroughs;
import orbfall.web.input.Rebinding;
import orbfall.web.page.Page;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Writes what the screens show, as the JSON that {@code ui/screens/status.d.ts} describes. */
public final class ScreenData {
    /** The race that is being run, if one is. */
    public @Nullable Trial trial;

    private final Launcher launcher;

    /** As they were last written, since another tab may change the save while the player chooses among them. */
    private List<SavedRun> earlierRuns = List.of();

    public ScreenData(Launcher launcher) {
        this.launcher = launcher;
    }

    /** After a fault there is no status, since the game cannot be trusted to give one. */
    public Json screens(ScreenStack screens, Session session) {
        Json json = Json.object().put("open", screens.names());
        Screen top = screens.top();
        return top == null || top == Screen.FAULT ? json : json.put("status", status(session, top));
    }

    public SavedRun earlierRun(int index) {
        return earlierRuns.get(index);
    }

    public static Json settings(Settings settings, Rebinding rebinding) {
        return Json.object()
                .put("options", Json.list(List.of(Option.values()), option -> option(option, settings)))
                .put("rebinding", rebinding.toJson());
    }

    private Json status(Session session, Screen top) {
        Level level = session.world().level;
        Run run = session.world().run;
        earlierRuns = launcher.earlierRuns();
        Save save = launcher.store.read();
        return Json.object()
                .put("run", RunFile.write(run))
                .put("roomName", level.name())
                .put("theme", level.theme())
                .put("isHub", level.isHub())
                .put("isBrawl", level.isBrawl())
                .put("isBuiltIn", launcher.content.rooms.contains(level.id()))
                .put("hasTitle", launcher.isInOwnGame())
                .put(
                        "hasWalkthrough",
                        !level.walkthrough().isEmpty() || DeferredWalkthroughs.isDeferred(level, launcher.content))
                .put("canWatch", session.ticks() > 0 && run.hostScripts.isEmpty())
                .put("canReturnToHub", session.canReturnToHub())
                .put("coinsAfterGameOver", run.coinsAfterGameOver())
                .put("score", run.score)
                .put("scoreToBeat", run.scoreToBeat())
                .put("isScoreAssisted", run.isScoreAssisted)
                .put("canRewind", run.rewinds && session.rewindReach() > 0)
                .put("waves", run.brawlWaves)
                .put("brawl", brawl(run, top))
                .put("ending", session.world().progress.ending)
                .put("endingsSeen", Json.list(save.endings, Json::of))
                .put("races", raceRecord(save))
                .put("race", trial == null ? Json.nothing() : trial.toJson())
                .put("earlierRuns", Json.list(earlierRuns, saved -> earlierRun(saved.run(), top)));
    }

    /** With the adventure's runs, whose orbs show which rooms were finished before the save listed them. */
    private static Json raceRecord(Save save) {
        RunHistory adventure = save.game(GameId.ADVENTURE).runs;
        Json runs = Json.list(adventure.earlier(), saved -> RunFile.write(saved.run()));
        SavedRun current = adventure.current();
        return save.races
                .writeTo(Json.object())
                .put("runs", current == null ? runs : runs.add(RunFile.write(current.run())));
    }

    private Json brawl(Run run, Screen top) {
        return Json.object()
                .put("date", launcher.dailyDate())
                .put("today", Page.todayInUtc())
                .put("players", run.brawl.mostPlayers)
                .put("isPractice", run.brawl.isPractice)
                .put("boons", Json.list(run.boons(), Json::of))
                .put(
                        "dailyScores",
                        top == Screen.DAILY ? launcher.store.read().daily.toJson() : Json.list());
    }

    /** A room's name takes reading the room, which may not have come until this screen is up. */
    private Json earlierRun(Run run, Screen top) {
        Json json = Json.object().put("run", RunFile.write(run));
        return top == Screen.EARLIER_RUNS ? json.put("roomName", launcher.roomName(run)) : json;
    }

    private static Json option(Option option, Settings settings) {
        return Json.object()
                .putWord("name", option)
                .put("value", settings.get(option))
                .put("least", option.least)
                .put("most", option.most)
                .put("step", option.step);
    }
}
