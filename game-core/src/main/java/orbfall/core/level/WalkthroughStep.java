package orbfall.core.level;

import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.model.ShapeReader;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One step of a room's walkthrough.
 *
 * @param place where to, or where {@code entity} is awaited; its height means nothing
 * @param entity the entity or hazard that it concerns, or empty
 * @param count of ticks to wait, or of waves to clear; 1 to raise the shield
 * @param secret whether it is a detour that the room can be finished without
 */
public record WalkthroughStep(Verb verb, Vector3dc place, String entity, int count, boolean secret) {
    public WalkthroughStep(Verb verb, Vector3dc place, String entity, int count) {
        this(verb, place, entity, count, false);
    }

    /** Stands for the ice platform that was made last. */
    public static final String NEWEST_ICE = "@ice";

    /** What a bot can be asked to do. In a file, the verb is the name of the step's main field. */
    public enum Verb {
        /** Find a way to a place, jumping where the way needs it. */
        GO,
        /** Walk straight to a place, through whatever lies between. */
        WALK,
        /** Jump straight to a place. */
        JUMP,
        /** Jump straight onto an entity. */
        BOARD,
        /** Fight an entity until it is dead. */
        FIGHT,
        /** Wait at a place, jumping shots, until an entity that makes for the player is dead. */
        LURE,
        /** Throw corpses and bombs at an entity until it is dead. */
        PELT,
        /** Pick up an entity. */
        TAKE,
        /** Pick up a corpse, a pot or a bomb. */
        LIFT,
        /** Throw what is held toward a place. */
        THROW,
        /** Strike once toward a place. */
        STRIKE,
        /** Cast an icicle toward a place. */
        ICICLE,
        /** Cast icicles at an entity until it is frozen. */
        FREEZE,
        /** Throw the boomerang toward a place. */
        BOOMERANG,
        /** Raise or lower the shield, and keep it so. */
        SHIELD,
        /** Stand still until a flame or a glow pad has just gone out. */
        TIME,
        /** Fight until so many of the room's waves have ended. */
        CLEAR,
        /** Stand still for some ticks. */
        WAIT,
        /** Stand still until an entity comes to a place. */
        AWAIT
    }

    static WalkthroughStep read(Field step, IdRegistry entities, IdRegistry hazards) {
        for (Verb verb : Verb.values()) {
            Field object = step.get(Words.of(verb));
            if (object.isPresent()) {
                WalkthroughStep intent = read(verb, object, step, entities, hazards);
                boolean secret = step.get("secret").flag(false);
                step.warnUnknown();
                return step.track(new WalkthroughStep(verb, intent.place, intent.entity, intent.count, secret));
            }
        }
        step.error("a step needs one of these fields: " + String.join(", ", Words.ofAll(Verb.values())));
        return new WalkthroughStep(Verb.WAIT, new Vector3d(), "", 0);
    }

    private static WalkthroughStep read(Verb verb, Field object, Field step, IdRegistry entities, IdRegistry hazards) {
        return switch (verb) {
            case GO, WALK, JUMP, THROW, STRIKE, ICICLE, BOOMERANG ->
                new WalkthroughStep(verb, ShapeReader.flatPoint(object), "", 0);
            case BOARD, FIGHT, PELT, TAKE, LIFT, FREEZE ->
                new WalkthroughStep(verb, new Vector3d(), subject(object, entities), 0);
            case SHIELD -> new WalkthroughStep(verb, new Vector3d(), "", object.flag(true) ? 1 : 0);
            case TIME ->
                new WalkthroughStep(
                        verb,
                        new Vector3d(),
                        entities.has(object.text("")) ? object.text("") : hazards.refer(object),
                        0);
            case WAIT, CLEAR -> new WalkthroughStep(verb, new Vector3d(), "", object.count(0));
            case AWAIT, LURE ->
                new WalkthroughStep(verb, ShapeReader.flatPoint(step.require("at")), subject(object, entities), 0);
        };
    }

    /** The step as a file writes it. */
    public Json toJson() {
        Json flatPlace = Json.list().add(Json.of(place.x())).add(Json.of(place.z()));
        Json object = switch (verb) {
            case GO, WALK, JUMP, THROW, STRIKE, ICICLE, BOOMERANG -> flatPlace;
            case BOARD, FIGHT, PELT, TAKE, LIFT, FREEZE, TIME, AWAIT, LURE -> Json.of(entity);
            case SHIELD -> Json.of(count == 1);
            case WAIT, CLEAR -> Json.of(count);
        };
        Json step = Json.object().put(Words.of(verb), object);
        return verb == Verb.AWAIT || verb == Verb.LURE ? step.put("at", flatPlace) : step;
    }

    private static String subject(Field field, IdRegistry entities) {
        return field.text("").equals(NEWEST_ICE) ? NEWEST_ICE : entities.refer(field);
    }
}
