package orbfall.core.model;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;

/**
 * The names that a model or a script may refer to.
 *
 * @param defined those of the models that have been read so far
 * @param spawned the ids that the actions which have been read so far give to an entity or a hazard
 */
public record KnownNames(
        Set<String> models,
        Assets assets,
        Set<String> entities,
        Map<String, Model> defined,
        Story story,
        Set<String> spawned) {

    public KnownNames(
            Set<String> models, Assets assets, Set<String> entities, Map<String, Model> defined, Story story) {
        this(models, assets, entities, defined, story, new LinkedHashSet<>());
    }

    /** The player's id. */
    public static final String PLAYER_ID = "player";

    /** What is wrong with an id that {@link #isReserved}. */
    public static final String RESERVED_ID = "the game keeps \"player\", and ids that begin with # or @, for itself";

    /** Whether an id is one that only the game may give. */
    public static boolean isReserved(String id) {
        return id.startsWith("#") || id.startsWith("@") || id.equals(PLAYER_ID);
    }

    /** The same names, for a reading that is to leave {@link #spawned} as it is. */
    public KnownNames withNoneSpawned() {
        return new KnownNames(models, assets, entities, defined, story);
    }

    public Set<String> looks() {
        return assets.lookNames();
    }

    /** Reads a model's name. */
    public String model(Field field) {
        return field.name("model", models, "");
    }

    /** Reads a gift's name. */
    String gift(Field field) {
        return field.word("gift", story.giftNames, "");
    }

    /** Reads an ending's id. */
    String ending(Field field) {
        return field.word("ending", story.endingIds, "");
    }

    /** Reads the id of an entity that the level places. */
    String entity(Field field) {
        return field.name("entity", entities, "");
    }

    /** Reads whom an action is for. An unknown id is only a warning, since a host may yet spawn it. */
    String target(Field field) {
        String target = field.text(Action.SELF);
        if (target.startsWith("@")) {
            return field.name("target", Action.RELATIVE_TARGETS, Action.SELF);
        }
        return field.isPresent() ? NameUse.TARGETS_ENTITY.read(field, target) : target;
    }
}
