package orbfall.core.session;

import java.util.function.Supplier;
import orbfall.core.run.Adventure;
import orbfall.core.save.DailyScores;
import orbfall.core.save.GameId;
import orbfall.core.save.Save;
import orbfall.core.save.SaveStore;
import orbfall.core.save.SavedGame;
import orbfall.core.save.SavedRun;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;

/** Keeps one session's run in the save whenever it changes, and notices when another tab has moved that run on. */
final class Autosave {
    private final SaveStore store;
    private final Session session;
    private final GameId game;
    private final boolean followsOtherRuns;
    private final String date;
    private final ProgressWatcher watcher = new ProgressWatcher();

    /** The version of the run that this session last read or wrote. */
    private SavedRun base;

    /** The session's checkpoint when it was last saved. Null until then. */
    private @Nullable Run saved;

    private boolean isNew;
    private boolean isBehind;
    private boolean hasCaughtUp;

    /**
     * @param isNew whether {@code base} is a new run, which is to replace the current one
     * @param followsOtherRuns whether to move over to a run that replaces this one. A host's {@code load} does not
     * @param date that of a daily Brawl, or empty
     */
    Autosave(
            SaveStore store,
            Session session,
            GameId game,
            SavedRun base,
            boolean isNew,
            boolean followsOtherRuns,
            String date) {
        this.store = store;
        this.session = session;
        this.game = game;
        this.base = base;
        this.isNew = isNew;
        this.followsOtherRuns = followsOtherRuns;
        this.date = date;
    }

    /** The run as it was last saved, here or, after {@link #isBehind}, by another tab. */
    SavedRun lastSaved() {
        return base;
    }

    /** Whether the saved run has left this session behind, which then saves nothing more and must be opened anew. */
    boolean isBehind() {
        return isBehind;
    }

    /** Whether another tab's progress has been taken in since the last call. */
    boolean takeCaughtUp() {
        boolean taken = hasCaughtUp;
        hasCaughtUp = false;
        return taken;
    }

    void saveIfChanged() {
        if (watcher.hasChanged(session.adventure)) {
            synchronise();
        }
    }

    /** Writes what has changed here, and takes in what has changed elsewhere. */
    void synchronise() {
        if (isBehind) {
            return;
        }
        Run now = session.adventure.checkpoint();
        SavedRun mine = versionOf(now);
        Save save = store.update(stored -> write(stored, mine));
        base = mine;
        saved = now;
        isNew = false;
        SavedRun current = save.game(game).runs.current();
        if (hasRun() && current != null && !current.isSameVersion(mine)) {
            follow(current);
        }
        session.adoptRecord(save.record);
        watcher.remember(session.adventure);
    }

    /** The save's text, in which this session's run is the current one even if a host's other game has replaced it. */
    String export(Supplier<String> newRunId) {
        Save copy = new Save();
        copy.importFile(store.read(), newRunId);
        if (hasRun() && !isNew) {
            copy.game(game).runs.restore(base, newRunId);
        }
        return store.export(copy);
    }

    /** A Brawl is never taken up again, so only its score is kept. */
    private boolean hasRun() {
        return !session.world().level.isBrawl();
    }

    /** What a room does to a run as it starts is no change: it does so each time, in every tab that shows it. */
    private SavedRun versionOf(Run now) {
        if (isNew) {
            return new SavedRun(base.id(), 0, /* isFinished= */ false, now);
        }
        boolean hasFinished = session.adventure.isOver() && !base.isFinished();
        boolean hasChanged = saved != null && !saved.hasSameProgress(now);
        return hasChanged || hasFinished ? base.next(now, hasFinished) : base;
    }

    private void write(Save save, SavedRun mine) {
        if (isNew) {
            save.removeUnplayedLevels();
        }
        SavedGame stored = save.game(game);
        if (saved == null) {
            stored.identify(game);
        }
        Adventure adventure = session.adventure;
        save.record.addAll(adventure.run.orbsEver);
        stored.noteScores(adventure.run.bestScore, adventure.run.bestAssistedScore);
        noteDailyScore(save, adventure.run);
        String ending = adventure.world().progress.ending;
        if (ending != null && game.isAdventure()) {
            save.endings.add(ending);
        }
        if (adventure.isRoomWon() && game.isAdventure()) {
            save.races.noteFinished(adventure.run.room, adventure.run.realm);
        }
        if (hasRun() && isNew) {
            stored.runs.replace(mine);
        } else if (hasRun()) {
            stored.runs.commit(base, mine);
        }
    }

    private void noteDailyScore(Save save, Run run) {
        if (!date.isEmpty() && run.score > 0 && !run.brawl.isPractice) {
            save.daily.note(
                    new DailyScores.Entry(date, run.brawl.mostPlayers, run.isScoreAssisted, run.score, run.brawlWaves));
        }
    }

    private void follow(SavedRun current) {
        boolean isSameRun = current.id().equals(base.id());
        if (!isSameRun && !followsOtherRuns) {
            return;
        }
        base = current;
        if (isSameRun && session.adventure.canCatchUpInPlace(current.run())) {
            hasCaughtUp |= session.catchUpWith(current.run());
            saved = session.adventure.checkpoint();
        } else {
            isBehind = true;
        }
    }
}
