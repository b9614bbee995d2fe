package orbfall.core.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.json.SourcedValue;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.loading.OnDemand;
import orbfall.core.model.Catalog;
import orbfall.core.model.Model;
import org.jspecify.annotations.Nullable;

/** Reads a level for its author: in every world, and with the checks that need all of it. */
public final class LevelCheck {
    /** The level in one world. It is null if it has errors there. */
    record Reading(String realm, @Nullable Level level, Problems problems) {
        /** How a message about it begins. */
        String prefix() {
            return "in the " + realm + " world, ";
        }
    }

    private LevelCheck() {}

    /**
     * Reads a level to be played in a realm. Throws its errors there, and leaves its warnings in {@code problems}. An
     * error in another world cannot stop this one from being played, so it is among the warnings.
     *
     * @param isHostFunction whether the host has defined a function already
     */
    @OnDemand
    public static Level read(
            String text, Content content, String realm, Predicate<String> isHostFunction, Problems problems) {
        Level level = LevelReader.read(text, content, realm, problems);
        checkAllWorlds(level, content, problems, new DefinedNames(content, isHostFunction));
        return level;
    }

    /** Warns of what is wrong with a level that has been read without an error, in its world and in the others. */
    static void checkAllWorlds(Level level, Content content, Problems problems, DefinedNames defined) {
        List<Reading> others = readOtherWorlds(level, content, problems);
        // A flag that one world sets is still set in the next, so what any of them defines counts in all.
        defined.addAll(problems.tracked());
        others.forEach(other -> defined.addAll(other.problems.tracked()));

        check(level, problems, defined);
        for (Reading other : others) {
            if (other.level != null) {
                check(other.level, other.problems, defined);
            }
            problems.warnOfNew(other.problems, other.prefix());
        }
    }

    /** Those in which it may differ. {@code problems} are its own. */
    static List<Reading> readOtherWorlds(Level level, Content content, Problems problems) {
        List<Reading> others = new ArrayList<>();
        for (String other : content.game.realms().names) {
            if (!other.equals(level.realm()) && (other.equals(Realm.MAIN) || level.hasPatchFor(other))) {
                others.add(readIn(other, level.source(), content, problems.apart()));
            }
        }
        return others;
    }

    /** The same warnings for what a game's rooms share, but for those that need a place. */
    static void checkShared(Catalog catalog, Problems problems, DefinedNames defined) {
        NameCheck names = new NameCheck(catalog, List.of(), defined);
        CycleCheck cycles = new CycleCheck(catalog);
        for (SourcedValue tracked : problems.tracked()) {
            if (!tracked.field().takesWarnings()) {
                return;
            }
            names.check(tracked.value(), tracked.field());
            if (tracked.value() instanceof Model model) {
                cycles.define(model, tracked.field());
            }
        }
        cycles.check();
    }

    private static Reading readIn(String realm, Json source, Content content, Problems problems) {
        try {
            Level level = LevelReader.read(Field.root(source, problems), content, realm);
            problems.throwErrors();
            return new Reading(realm, level, problems);
        } catch (BadFileException e) {
            return new Reading(realm, null, problems);
        }
    }

    private static void check(Level level, Problems problems, DefinedNames defined) {
        // Borrowed models have animations too.
        for (Model model : level.catalog().all()) {
            defined.knownAnimations.addAll(model.animations().keySet());
        }
        NameCheck names = new NameCheck(level.catalog(), level.placements(), defined);
        PlaceCheck places = new PlaceCheck(level, defined.reshapesTerrain);
        CycleCheck cycles = new CycleCheck(level.catalog());
        for (SourcedValue tracked : problems.tracked()) {
            if (!tracked.field().takesWarnings()) {
                return;
            }
            names.check(tracked.value(), tracked.field());
            places.check(tracked.value(), tracked.field());
            if (tracked.value() instanceof Model model) {
                cycles.define(model, tracked.field());
            }
        }
        cycles.check();
    }
}
