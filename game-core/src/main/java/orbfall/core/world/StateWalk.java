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
final class StateWalk {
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
    private final StateTape tape;

    /** A pass that has one leaves its tape blank. The passes are no subclasses: a virtual call would double their cost. */
    private final @Nullable StateHash hash;

    /**
     * Entities are referred to by their place here, in order of first mention. An id would not do: one that has been
     * killed may still be referred to while a new one has its id.
     */
    private final List<Entity> mentioned = new ArrayList<>();

    private StateWalk(World world, boolean restores, StateTape tape, @Nullable StateHash hash) {
        this.world = world;
        this.restores = restores;
        this.tape = tape;
        this.hash = hash;
    }

    static void save(World world, StateTape blank) {
        new StateWalk(world, /* restores= */ false, blank, null).walkAll();
    }

    static void restore(World world, StateTape saved) {
        new StateWalk(world, /* restores= */ true, saved.rewound(), null).walkAll();
    }

    static void hash(World world, StateHash hash) {
        new StateWalk(world, /* restores= */ false, new StateTape(), hash).walkAll();
    }

    double number(double value) {
        if (restores) {
            return tape.readNumber();
        } else if (hash == null) {
            tape.writeNumber(value);
        } else {
            hash.addNumber(value);
        }
        return value;
    }

    int integer(int value) {
        if (restores) {
            return tape.readInteger();
        } else if (hash == null) {
            tape.writeInteger(value);
        } else {
            hash.addNumber(value);
        }
        return value;
    }

    /** For whatever never changes, and so can be shared: text, a constant of an enum, a part of the level. */
    @SuppressWarnings("unchecked") // The same line of the same walk saved it.
    <T> @Nullable T optional(@Nullable T value) {
        if (restores) {
            return (T) tape.readConstant();
        } else if (hash == null) {
            tape.writeConstant(value);
        } else {
            hash.addConstant(value);
        }
        return value;
    }

    /** Such a pass leaves out what is marked {@link Unhashed}. */
    boolean hashes() {
        return hash != null;
    }

    private void walkAll() {
        world.walk(this);
        // The list grows as it is walked. Recursion would overflow the stack on a long chain of parents.
        for (int i = 0; i < mentioned.size(); i++) {
            mentioned.get(i).walk(this);
        }
    }

    boolean restores() {
        return restores;
    }

    boolean flag(boolean value) {
        return integer(value ? 1 : 0) != 0;
    }

    <T> T constant(@Nullable T value) {
        return requireNonNull(optional(value));
    }

    void vector(Vector3d vector) {
        vector.x = number(vector.x);
        vector.y = number(vector.y);
        vector.z = number(vector.z);
    }

    void random(Rng random) {
        long high = integer((int) (random.state() >> 32));
        long low = integer((int) random.state());
        random.setState((high << 32) | (low & 0xFFFFFFFFL));
    }

    /** Numbers an entity that the world makes itself, so that a restore does not make it again. */
    void introduce(Entity entity) {
        // A script may have given it another form.
        entity.model = constant(entity.model);
        entity.body.resize(entity.model.body().size());
        assignNumber(entity);
    }

    /** An entity's number may be left from an earlier walk. */
    private boolean isMentioned(Entity entity) {
        return entity.walkNumber < mentioned.size() && mentioned.get(entity.walkNumber) == entity;
    }

    private void assignNumber(Entity entity) {
        entity.walkNumber = mentioned.size();
        mentioned.add(entity);
    }

    @Nullable
    Entity entity(@Nullable Entity entity) {
        int number = integer(entity == null ? NOBODY : isMentioned(entity) ? entity.walkNumber : mentioned.size());
        if (number == mentioned.size()) {
            Origin origin =
                    constant(entity == null ? null : new Origin(entity.id, entity.model, entity.start, entity.born));
            assignNumber(restores ? findOrMake(origin) : requireNonNull(entity));
        }
        return number == NOBODY ? null : mentioned.get(number);
    }

    /** One that is in the room both now and then stays the same object. */
    private Entity findOrMake(Origin origin) {
        Entity entity = world.findNearOrFar(origin.id);
        if (entity == null
                || entity.isPlayer()
                || isMentioned(entity)
                || entity.born != origin.born
                || !entity.start.equals(origin.start, 0)) {
            return new Entity(origin.id, origin.model, origin.start, origin.born);
        }
        entity.model = origin.model;
        entity.body.resize(entity.model.body().size());
        return entity;
    }

    @Nullable
    Hazard hazard(@Nullable Hazard hazard) {
        String id = constant(hazard == null ? "" : hazard.id);
        return id.isEmpty() ? null : world.hazards.find(id);
    }

    void entities(List<Entity> entities) {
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

    <T> void constants(Collection<T> values) {
        each(values, this::optional);
    }

    <T> void each(Collection<T> items, Step<T> step) {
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
    boolean hasAny(Collection<?> items) {
        boolean hasAny = hashes() ? !items.isEmpty() : flag(!items.isEmpty());
        if (!hasAny && !items.isEmpty()) {
            items.clear();
        }
        return hasAny;
    }

    void counts(Map<String, Integer> counts) {
        List<String> keys = new ArrayList<>(counts.keySet());
        constants(keys);
        if (restores) {
            counts.clear();
        }
        for (String key : keys) {
            counts.put(key, integer(counts.getOrDefault(key, 0)));
        }
    }

    void variables(Map<String, Object> variables) {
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
    <T> void grid(Grid<T> grid, Step<T> step) {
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
