package orbfall.core.level;

import orbfall.core.json.Field;
import orbfall.core.json.Words;
import orbfall.core.model.Shapes;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One step of a room's walkthrough.
 *
 * @param place where to, or where {@code entity} is awaited; its height means nothing
 * @param entity whom it concerns, or empty
 * @param count of ticks to wait, or of waves to clear
 */
public record Intent(Verb verb, Vector3dc place, String entity, int count) {
    /** What a bot can be asked to do. In a file, the verb is the name of the step's main field. */
    public enum Verb {
        /** Find a way to a place, jumping where the way needs it. */
        GO,
        /** Jump straight to a place. */
        JUMP,
        /** Jump straight onto an entity. */
        BOARD,
        /** Fight an entity until it is dead. */
        FIGHT,
        /** Pick up an entity. */
        TAKE,
        /** Pick up a corpse, a pot or a bomb. */
        LIFT,
        /** Throw what is held toward a place. */
        THROW,
        /** Fight until so many of the room's waves have ended. */
        CLEAR,
        /** Stand still for some ticks. */
        WAIT,
        /** Stand still until an entity comes to a place. */
        AWAIT
    }

    static Intent read(Field step, Ids entities) {
        for (Verb verb : Verb.values()) {
            Field object = step.get(Words.of(verb));
            if (object.isPresent()) {
                Intent intent = read(verb, object, step, entities);
                step.warnUnknown();
                return intent;
            }
        }
        step.error("a step needs one of these fields: " + String.join(", ", Words.ofAll(Verb.values())));
        return new Intent(Verb.WAIT, new Vector3d(), "", 0);
    }

    private static Intent read(Verb verb, Field object, Field step, Ids entities) {
        return switch (verb) {
            case GO, JUMP, THROW -> new Intent(verb, Shapes.flatPoint(object), "", 0);
            case BOARD, FIGHT, TAKE, LIFT -> new Intent(verb, new Vector3d(), entities.refer(object), 0);
            case WAIT, CLEAR -> new Intent(verb, new Vector3d(), "", object.count(0));
            case AWAIT -> new Intent(verb, Shapes.flatPoint(step.require("at")), entities.refer(object), 0);
        };
    }
}
