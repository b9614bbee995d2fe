package orbfall.core.level;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.model.Condition;
import orbfall.core.model.NameUse;
import orbfall.core.model.SchemaType;
import orbfall.core.model.ShapeReader;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One step of a room's walkthrough.
 *
 * @param place where to, or where {@code entity} is awaited; its height means nothing
 * @param entity the entity, hazard or flag that it concerns, or empty
 * @param count of ticks to wait, or of waves to clear; the number of an answer; 1 to raise the shield, or to dodge
 * @param steps those that an {@code until} or an {@code if} holds
 * @param secret whether it is a detour that the room can be finished without
 */
public record WalkthroughStep(
        Verb verb,
        Vector3dc place,
        String entity,
        int count,
        @Nullable Condition condition,
        List<WalkthroughStep> steps,
        boolean secret) {
    public WalkthroughStep(Verb verb, Vector3dc place, String entity, int count) {
        this(verb, place, entity, count, null, List.of(), false);
    }

    /** Stands for the ice platform that was made last. */
    public static final String NEWEST_ICE = "@ice";

    /** What a bot can be asked to do. In a file, the verb is the name of the step's main field. */
    public enum Verb {
        @Description("Finds a way to a place, jumping where it must.")
        GO(Operand.PLACE),
        @Description("Walks straight to a place, through any hazard.")
        WALK(Operand.PLACE),
        @Description("Jumps straight to a place.")
        JUMP(Operand.PLACE),
        @Description("Jumps straight onto an entity. `@ice` is the newest ice platform.")
        BOARD(Operand.ENTITY),
        @Description("Fights an entity until it is dead.")
        FIGHT(Operand.ENTITY),
        @Description("Waits at a place, dodging, until an enemy is dead.")
        LURE(Operand.ENTITY_AT_PLACE),
        @Description("Throws corpses and bombs at an enemy until it is dead.")
        PELT(Operand.ENTITY),
        @Description("Keeps to a place, and strikes toward an enemy until it is dead. It suits a hero who shoots.")
        SHOOT(Operand.ENTITY_AT_PLACE),

        @Description("Takes a pickup or a weapon.")
        TAKE(Operand.ENTITY),
        @Description("Lifts a corpse, a pot or a bomb.")
        LIFT(Operand.ENTITY),
        @Description("Throws what is held toward a place.")
        THROW(Operand.PLACE),
        @Description("Strikes once toward a place.")
        STRIKE(Operand.PLACE),
        @Description("Casts an icicle toward a place.")
        ICICLE(Operand.PLACE),
        @Description("Casts at an entity until it is frozen, and never fights it.")
        FREEZE(Operand.ENTITY),
        @Description("Throws the boomerang toward a place.")
        BOOMERANG(Operand.PLACE),
        @Description("Raises the shield, until a step with false.")
        SHIELD(Operand.FLAG),
        @Description(
                "Steps or jumps out of the way of shots and blows, whatever else it does, until a step with false.")
        DODGE(Operand.FLAG),

        @Description("Waits until a flame or a glow pad has just gone out.")
        TIME(Operand.HAZARD),
        @Description("Fights until so many waves have ended.")
        CLEAR(Operand.COUNT),
        @Description("Stands still for so many ticks.")
        WAIT(Operand.COUNT),
        @Description("Stands still until an entity comes to a place.")
        AWAIT(Operand.ENTITY_AT_PLACE),
        @Description("Walks up to an entity, and presses Use.")
        USE(Operand.ENTITY),
        @Description("Gives this answer, counted from 0, to each question from now on.")
        ANSWER(Operand.COUNT),
        @Description("Dodges what comes until a condition holds.")
        WAIT_FOR(Operand.CONDITION),
        @Description("Carries out some steps if a condition holds.")
        IF(Operand.CONDITION_WITH_STEPS),
        @Description("Repeats some steps, and leaves them as soon as this flag is set.")
        UNTIL(Operand.FLAG_NAME_WITH_STEPS);

        final Operand operand;

        Verb(Operand operand) {
            this.operand = operand;
        }

        /** The name of its field. */
        public String key() {
            return this == WAIT_FOR ? "waitFor" : Words.of(this);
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
        COUNT,
        CONDITION,
        CONDITION_WITH_STEPS,
        FLAG_NAME_WITH_STEPS
    }

    @Description("The place.")
    @SchemaType(SchemaType.Form.FLAT_POINT)
    static final Property<Vector3dc> AT = Property.required(Property.of("at"));

    @Description("The steps.")
    static final ListProperty<WalkthroughStep> STEPS = Property.required(Property.list("steps"));

    @Description("The step is a detour, which only the tests take.")
    static final FlagProperty SECRET = Property.flag("secret", false);

    @OnDemand
    static WalkthroughStep read(Field step, EntityReader entities, IdRegistry hazards) {
        List<String> keys = new ArrayList<>();
        for (Verb verb : Verb.values()) {
            Field object = step.get(verb.key());
            if (object.isPresent()) {
                WalkthroughStep intent = read(verb, object, step, entities, hazards);
                step.warnUnknown();
                return step.track(intent);
            }
            keys.add(verb.key());
        }
        step.error("a step needs one of these fields: " + String.join(", ", keys));
        return new WalkthroughStep(Verb.WAIT, new Vector3d(), "", 0);
    }

    private static WalkthroughStep read(
            Verb verb, Field object, Field step, EntityReader entities, IdRegistry hazards) {
        Vector3dc place = switch (verb.operand) {
            case PLACE -> ShapeReader.flatPoint(object);
            case ENTITY_AT_PLACE -> ShapeReader.flatPoint(AT.in(step));
            default -> new Vector3d();
        };
        String entity = switch (verb.operand) {
            case ENTITY, ENTITY_AT_PLACE ->
                object.text("").equals(NEWEST_ICE) ? NEWEST_ICE : entities.referToAny(object);
            case HAZARD -> entities.knows(object.text("")) ? object.text("") : hazards.refer(object);
            case FLAG_NAME_WITH_STEPS -> NameUse.READS_FLAG.read(object, "");
            default -> "";
        };
        int count = switch (verb.operand) {
            case FLAG -> object.flag(true) ? 1 : 0;
            case COUNT -> object.count(0);
            default -> 0;
        };
        boolean hasCondition = verb == Verb.WAIT_FOR || verb == Verb.IF;
        boolean hasSteps = verb == Verb.IF || verb == Verb.UNTIL;
        return new WalkthroughStep(
                verb,
                place,
                entity,
                count,
                hasCondition ? Condition.read(object, entities.catalog.names) : null,
                hasSteps ? STEPS.read(step, inner -> read(inner, entities, hazards)) : List.of(),
                SECRET.read(step));
    }

    /** The step as a file writes it, but for any condition and steps. */
    public Json toJson() {
        Json flatPlace = Json.list().add(Json.of(place.x())).add(Json.of(place.z()));
        Json object = switch (verb.operand) {
            case PLACE -> flatPlace;
            case ENTITY, ENTITY_AT_PLACE, HAZARD, FLAG_NAME_WITH_STEPS -> Json.of(entity);
            case CONDITION, CONDITION_WITH_STEPS -> Json.object();
            case FLAG -> Json.of(count == 1);
            case COUNT -> Json.of(count);
        };
        Json step = Json.object().put(verb.key(), object);
        return verb.operand == Operand.ENTITY_AT_PLACE ? step.put(AT.name, flatPlace) : step;
    }
}
