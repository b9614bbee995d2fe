package orbfall.core.model;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Problems;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/**
 * A later stage of a fight, which begins when an entity's health has fallen so far.
 *
 * @param changes its fields as the file has them. They are laid over the entity's model as it is when the phase begins,
 *     so that what a placement overrides holds in every phase
 * @param cost the steps of work that laying them over takes
 */
@Includes(Model.class)
public record Phase(int atHealth, String flag, List<Action> onStart, Json changes, int cost) {
    @Description("The health at which it begins. No blow takes the entity past that.")
    static final IntegerProperty AT_HEALTH = Property.required(Property.positive("atHealth", 1));

    @Description(
            "Set as it begins. While that is set, the entity spawns in this phase, so a lost life does not undo it.")
    static final TextProperty FLAG = Property.tracked("flag", NameUse.SETS_FLAG);

    @Description("Runs as it begins in the fight, and not when the entity spawns in it.")
    static final ListProperty<Action> ON_START = Property.list("onStart");

    /** The field that a model's definition or a placement has, and a phase has not. */
    public static final class Phases {
        @Description(value = "Its later phases, in order. They replace any that it inherits.", see = "models.md#phases")
        static final ListProperty<Phase> PHASES = Property.limitedList("phases", 32);

        private Phases() {}
    }

    /** Reads the phases of a model that is otherwise complete. */
    static List<Phase> readAll(Field definition, Model model, KnownNames names) {
        if (!Phases.PHASES.isIn(definition)) {
            return model.phases();
        }
        List<Phase> phases = new ArrayList<>();
        Model form = model;
        int above = model.health().points();
        for (Field field : Phases.PHASES.in(definition).items(Phases.PHASES.limit, Phases.PHASES.name)) {
            int atHealth = AT_HEALTH.read(field);
            if (atHealth >= above) {
                AT_HEALTH.in(field).warn("this is not below the " + above + " before it, so the phase begins at once");
            }
            above = atHealth;
            phases.add(new Phase(
                    atHealth,
                    FLAG.read(field),
                    ON_START.read(field, ActionReader.ofModel(names)),
                    field.json(),
                    field.json().toString().length()));
            form = form.overlay(form.name(), field, names);
            field.warnUnknown();
        }
        return phases;
    }

    /** The model that an entity has from now on. The changes were checked as the level was read. */
    public Model applyTo(Model model, KnownNames names) {
        return model.inFormOf(model.overlay(model.name(), Field.root(changes, new Problems("")), names));
    }
}
