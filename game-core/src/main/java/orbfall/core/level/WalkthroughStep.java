package orbfall.core.level;

import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Help;
import orbfall.core.json.Json;
import orbfall.core.json.Property;
import orbfall.core.json.Words;
import orbfall.core.model.SchemaType;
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
        @Help("Finds a way to a place, jumping where it must.")
        GO(Operand.PLACE),
        @Help("Walks straight to a place, through any hazard.")
        WALK(Operand.PLACE),
        @Help("Jumps straight to a place.")
        JUMP(Operand.PLACE),
        @Help("Jumps straight onto an entity. `@ice` is the newest ice platform.")
        BOARD(Operand.ENTITY),
        @Help("Fights an entity until it is dead.")
        FIGHT(Operand.ENTITY),
        @Help("Waits at a place, dodging, until an enemy is dead.")
        LURE(Operand.ENTITY_AT_PLACE),
        @Help("Throws corpses and bombs at an enemy until it is dead.")
        PELT(Operand.ENTITY),
        @Help("Takes a pickup or a weapon.")
        TAKE(Operand.ENTITY),
        @Help("Lifts a corpse, a pot or a bomb.")
        LIFT(Operand.ENTITY),
        @Help("Throws what is held toward a place.")
        THROW(Operand.PLACE),
        @Help("Strikes once toward a place.")
        STRIKE(Operand.PLACE),
        @Help("Casts an icicle toward a place.")
        ICICLE(Operand.PLACE),
        @Help("Casts at an entity until it is frozen, and never fights it.")
        FREEZE(Operand.ENTITY),
        @Help("Throws the boomerang toward a place.")
        BOOMERANG(Operand.PLACE),
        @Help("Raises the shield, until a step with false.")
        SHIELD(Operand.FLAG),
        @Help("Waits until a flame or a glow pad has just gone out.")
        TIME(Operand.HAZARD),
        @Help("Fights until so many waves have ended.")
        CLEAR(Operand.COUNT),
        @Help("Stands still for so many ticks.")
        WAIT(Operand.COUNT),
        @Help("Stands still until an entity comes to a place.")
        AWAIT(Operand.ENTITY_AT_PLACE);

        final Operand operand;

        Verb(Operand operand) {
            this.operand = operand;
        }
    }

    /** What the field that is named for a verb holds. */
    enum Operand {
        PLACE,
        ENTITY,
        /** An entity, with a place in {@code at}. */
        ENTITY_AT_PLACE,
        /** The id of a hazard, or of the glow pad that has one. */
        HAZARD,
        FLAG,
        COUNT
    }

    @Help("The place.")
    @SchemaType(SchemaType.Form.FLAT_POINT)
    static final Property<Vector3dc> AT = Property.required(Property.of("at"));

    @Help("The step is a detour, which only the tests take.")
    static final FlagProperty SECRET = Property.flag("secret", false);

    static WalkthroughStep read(Field step, IdRegistry entities, IdRegistry hazards) {
        for (Verb verb : Verb.values()) {
            Field object = step.get(Words.of(verb));
            if (object.isPresent()) {
                WalkthroughStep intent = read(verb, object, step, entities, hazards);
                boolean secret = SECRET.read(step);
                step.warnUnknown();
                return step.track(new WalkthroughStep(verb, intent.place, intent.entity, intent.count, secret));
            }
        }
        step.error("a step needs one of these fields: " + String.join(", ", Words.ofAll(Verb.values())));
        return new WalkthroughStep(Verb.WAIT, new Vector3d(), "", 0);
    }

    private static WalkthroughStep read(Verb verb, Field object, Field step, IdRegistry entities, IdRegistry hazards) {
        return switch (verb.operand) {
            case PLACE -> new WalkthroughStep(verb, ShapeReader.flatPoint(object), "", 0);
            case ENTITY -> new WalkthroughStep(verb, new Vector3d(), subject(object, entities), 0);
            case FLAG -> new WalkthroughStep(verb, new Vector3d(), "", object.flag(true) ? 1 : 0);
            case HAZARD ->
                new WalkthroughStep(
                        verb,
                        new Vector3d(),
                        entities.has(object.text("")) ? object.text("") : hazards.refer(object),
                        0);
            case COUNT -> new WalkthroughStep(verb, new Vector3d(), "", object.count(0));
            case ENTITY_AT_PLACE ->
                new WalkthroughStep(verb, ShapeReader.flatPoint(AT.in(step)), subject(object, entities), 0);
        };
    }

    /** The step as a file writes it. */
    public Json toJson() {
        Json flatPlace = Json.list().add(Json.of(place.x())).add(Json.of(place.z()));
        Json object = switch (verb.operand) {
            case PLACE -> flatPlace;
            case ENTITY, ENTITY_AT_PLACE, HAZARD -> Json.of(entity);
            case FLAG -> Json.of(count == 1);
            case COUNT -> Json.of(count);
        };
        Json step = Json.object().put(Words.of(verb), object);
        return verb.operand == Operand.ENTITY_AT_PLACE ? step.put(AT.name, flatPlace) : step;
    }

    private static String subject(Field field, IdRegistry entities) {
        return field.text("").equals(NEWEST_ICE) ? NEWEST_ICE : entities.refer(field);
    }
}
