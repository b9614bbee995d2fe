package orbfall.core.save;

/** What a save holds of one game: the adventure, Brawl, or a level that is played alone. */
public final class SavedGame {
    public final RunHistory runs = new RunHistory();

    GameId id;
    private int bestScore;
    private int bestAssistedScore;

    SavedGame(GameId id) {
        this.id = id;
    }

    public int bestScore() {
        return bestScore;
    }

    /** The best that was scored with an assist on. */
    public int bestAssistedScore() {
        return bestAssistedScore;
    }

    public void noteScores(int score, int assistedScore) {
        bestScore = Math.max(bestScore, score);
        bestAssistedScore = Math.max(bestAssistedScore, assistedScore);
    }

    /** Follows a level that has been edited or moved, and keeps whatever {@code latest} does not know. */
    public void identify(GameId latest) {
        id = new GameId(
                id.name(),
                latest.content().isEmpty() ? id.content() : latest.content(),
                latest.address().isEmpty() ? id.address() : latest.address());
    }

    /** Whether nothing would be lost with it. */
    boolean isUnplayed() {
        return bestScore == 0 && bestAssistedScore == 0 && !runs.hasAny(SavedRun::hasProgress);
    }
}
