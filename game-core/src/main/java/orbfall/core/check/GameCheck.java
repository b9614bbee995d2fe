package orbfall.core.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import orbfall.core.json.Problems;
import orbfall.core.json.SourcedValue;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.level.LevelReader;
import orbfall.core.level.NamedFile;
import orbfall.core.level.Realm;
import orbfall.core.loading.OnDemand;

/** Reads a maker's game with all its rooms, so that no error is left to be met in play. */
public final class GameCheck {
    /**
     * A game that can be played.
     *
     * @param files the paths of all that it names, assets included, after {@code game.json}
     */
    public record Result(Content content, List<String> warnings, List<String> files) {}

    private GameCheck() {}

    /**
     * Throws the game's errors.
     *
     * @param isHostFunction whether the host has defined a function already
     */
    @OnDemand
    public static Result read(Content library, GameFiles files, Predicate<String> isHostFunction) {
        Problems problems = new Problems(files.describe(GameFiles.MANIFEST));
        Content content = library.withGame(files, problems);
        for (String room : content.rooms) {
            LevelReader.read(content.roomField(room, problems), content, Realm.MAIN);
        }
        problems.throwErrors();
        Set<String> named = new LinkedHashSet<>(List.of(GameFiles.MANIFEST));
        for (SourcedValue tracked : problems.tracked()) {
            if (tracked.value() instanceof NamedFile file) {
                named.add(file.path());
            }
        }
        return new Result(content, problems.warnings(), new ArrayList<>(named));
    }
}
