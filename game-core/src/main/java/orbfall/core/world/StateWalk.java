package orbfall.core.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import orbfall.core.math.Grid;
import orbfall.core.math.Rng;
import orbfall.core.model.Model;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One pass over all the state of a room. Each class of state lists its fields once, in a method {@code walk}, as
 * {@code age = walk.integer(age)}. A pass that copies or hashes takes each value and gives it back. One that restores
 * ignores it and gives the saved one, so a list or an object is made, or dropped, along the way.
 */
@Derived
abstract class StateWalk {
    /** Walks one item of a collection. A pass that restores gives it null. */
    interface Step<T> {
        @Nullable
        T walk(@Nullable T item);
    }

    /** What an entity is made from. */
    record Origin(String id, Model model, Vector3dc start, int born) {}

    private static final int NOBODY = -1;

    private final World world;
    private final boolean restores;

    /**
     * Entities are referred to by their place here, in order of first mention. An id would not do: one that has been
     * killed may still be referred to while a new one has its id.
     */
    private final List<Entity> mentioned = new ArrayList<>();

    StateWalk(World world, boolean restores) {
        this.world = world;
        this.restores = restores;
    }

    abstract double number(double value);

    /** For whatever never changes, and so can be shared: text, a constant of an enum, a part of the level. */
    abstract <T> @Nullable T optional(@Nullable T value);

    /** Whether this pass takes in what is marked {@link Unhashed}. */
    boolean wantsUnhashed() {
        return true;
    }

    /** The entity to walk where one is first mentioned. A pass that restores finds or makes it. */
    Entity entityFrom(Origin origin, @Nullable Entity given) {
        return requireNonNull(given);
    }

    final void walkAll() {
        world.walk(this);
        // The list grows as it is walked. Recursion would overflow the stack on a long chain of parents.
        for (int i = 0; i < mentioned.size(); i++) {
            mentioned.get(i).walk(this);
        }
    }

    final boolean restores() {
        return restores;
    }

    final int integer(int value) {
        return (int) number(value);
    }

    final boolean flag(boolean value) {
        return number(value ? 1 : 0) != 0;
    }

    final <T> T constant(@Nullable T value) {
        return requireNonNull(optional(value));
    }

    final void vector(Vector3d vector) {
        vector.x = number(vector.x);
        vector.y = number(vector.y);
        vector.z = number(vector.z);
    }

    final void random(Rng random) {
        long high = integer((int) (random.state() >> 32));
        long low = integer((int) random.state());
        random.setState((high << 32) | (low & 0xFFFFFFFFL));
    }

    /** Numbers an entity that the world makes itself, so that a restore does not make it again. */
    final void introduce(Entity entity) {
        // A script may have given it another form.
        entity.model = constant(entity.model);
        entity.body.resize(entity.model.body().size());
        assignNumber(entity);
    }

    /** An entity's number may be left from an earlier walk. */
    final boolean isMentioned(Entity entity) {
        return entity.walkNumber < mentioned.size() && mentioned.get(entity.walkNumber) == entity;
    }

    private void assignNumber(Entity entity) {
        entity.walkNumber = mentioned.size();
        mentioned.add(entity);
    }

    final @Nullable Entity entity(@Nullable Entity entity) {
        int number = integer(entity == null ? NOBODY : isMentioned(entity) ? entity.walkNumber : mentioned.size());
        if (number == mentioned.size()) {
            Origin origin =
                    constant(entity == null ? null : new Origin(entity.id, entity.model, entity.start, entity.born));
            assignNumber(entityFrom(origin, entity));
        }
        return number == NOBODY ? null : mentioned.get(number);
    }

    final @Nullable Hazard hazard(@Nullable Hazard hazard) {
        String id = constant(hazard == null ? "" : hazard.id);
        return id.isEmpty() ? null : world.hazards.find(id);
    }

    final void entities(List<Entity> entities) {
        int size = integer(entities.size());
        if (restores) {
            entities.clear();
        }
        for (int i = 0; i < size; i++) {
            if (restores) {
                entities.add(requireNonNull(entity(null)));
            } else {
                entity(entities.get(i));
            }
        }
    }

    final <T> void constants(Collection<T> values) {
        each(values, this::optional);
    }

    final <T> void each(Collection<T> items, Step<T> step) {
        int size = integer(items.size());
        if (restores) {
            items.clear();
            for (int i = 0; i < size; i++) {
                items.add(requireNonNull(step.walk(null)));
            }
        } else {
            for (T item : items) {
                step.walk(item);
            }
        }
    }

    /** Whether to walk a collection that is nearly always empty. An empty one adds nothing to the hash. */
    final boolean hasAny(Collection<?> items) {
        boolean hasAny = wantsUnhashed() ? flag(!items.isEmpty()) : !items.isEmpty();
        if (!hasAny && !items.isEmpty()) {
            items.clear();
        }
        return hasAny;
    }

    final void counts(Map<String, Integer> counts) {
        List<String> keys = new ArrayList<>(counts.keySet());
        constants(keys);
        if (restores) {
            counts.clear();
        }
        for (String key : keys) {
            counts.put(key, integer(counts.getOrDefault(key, 0)));
        }
    }

    final void variables(Map<String, Object> variables) {
        List<String> names = new ArrayList<>(variables.keySet());
        constants(names);
        List<Object> values = new ArrayList<>(variables.values());
        constants(values);
        if (restores) {
            variables.clear();
            for (int i = 0; i < names.size(); i++) {
                variables.put(names.get(i), values.get(i));
            }
        }
    }

    /** A grid is filled in the middle of a tick, and searched until the middle of the next, so it cannot be worked out. */
    final <T> void grid(Grid<T> grid, Step<T> step) {
        int size = integer(grid.size());
        if (restores) {
            grid.clear();
            for (int i = 0; i < size; i++) {
                grid.add(requireNonNull(step.walk(null)), integer(0), integer(0));
            }
        } else {
            grid.forEach((item, firstCell, lastCell) -> {
                step.walk(item);
                integer(firstCell);
                integer(lastCell);
            });
        }
    }
}
