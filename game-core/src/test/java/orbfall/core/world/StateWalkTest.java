package orbfall.core.world;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import orbfall.core.PackageOrder;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.event.Events;
import orbfall.core.math.Box;
import orbfall.core.math.Grid;
import orbfall.core.math.Rng;
import orbfall.core.model.Animation;
import orbfall.core.model.ArenaAction;
import orbfall.core.model.Attack;
import orbfall.core.model.AttackType;
import orbfall.core.model.DeathConfig;
import orbfall.core.model.StageAction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** Finds every field of state by reflection, changes it, and expects the hash to notice and a snapshot to keep it. */
class StateWalkTest {
    /** Changed through their methods, as their own fields must agree with one another. */
    private static final Set<Class<?>> CONTAINERS = Set.of(TileValues.class, Grid.class, Rng.class);

    private final Room room = Room.flat(12, 3)
            .hazard("'id': 'pond', 'type': 'water', 'min': [9, 0, 0], 'max': [10, 1, 3]")
            .entity("other", "pot", 4, 1, 1, "'onInit': [{'wait': 9}]")
            .entity("last", "dummy", 6, 1, 1)
            .with("'triggers': [{'flag': 'never', 'do': [{'shake': 1}]}]")
            .with("'exits': [{'min': [11, 0, 0], 'max': [12, 3, 3], 'to': 'lighthouse'}]");

    private final World world = room.play()
            .addHazard("'type': 'spikes', 'min': [10, 0, 0], 'max': [11, 1, 3]")
            .damage("last", 99)
            .world();

    private final Set<Field> visited = new LinkedHashSet<>();
    private final List<String> faults = new ArrayList<>();

    /** Has a field that its walk leaves out, to show that the test can fail. */
    private static final class Forgetful {
        int walked;
        int forgotten;
    }

    @Test
    void everyFieldIsWalkedOrMarked() throws ReflectiveOperationException {
        probe(world, world::hash);

        assertThat(faults).isEmpty();
        assertThat(visited)
                .hasSizeGreaterThan(150)
                .containsAll(fieldsIn(World.class.getPackageName())
                        .filter(StateWalkTest::isState)
                        .toList());
    }

    @Test
    void aFieldThatIsLeftOutIsFound() throws ReflectiveOperationException {
        Forgetful state = new Forgetful();

        probe(state, () -> "hash " + state.walked);

        assertThat(faults).containsExactly("Forgetful.forgotten is neither walked nor marked as derived");
        assertThat(state.forgotten).isEqualTo(1);
    }

    /** What a rule might keep in a list is found by {@code RollbackTest}, as a restore makes the rules anew. */
    @Test
    void theRulesKeepNothingButScratch() {
        List<Field> fields = fieldsIn(PackageOrder.CORE.range("physics", "run")).toList();

        assertThat(fields).hasSizeGreaterThan(150);
        assertThat(fields)
                .filteredOn(field -> isState(field) && !Modifier.isFinal(field.getModifiers()))
                .isEmpty();
    }

    private static Stream<Field> fieldsIn(String... packages) {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(packages).stream()
                        .map(JavaClass::reflect)
                        .filter(type -> !type.isEnum() && !type.isRecord() && !CONTAINERS.contains(type))
                        .flatMap(type -> Stream.of(type.getDeclaredFields()));
    }

    private static boolean isState(Field field) {
        return !Modifier.isStatic(field.getModifiers())
                && !field.isSynthetic()
                && !field.isAnnotationPresent(Derived.class)
                && !field.isAnnotationPresent(Unhashed.class)
                && !field.getDeclaringClass().isAnnotationPresent(Derived.class);
    }

    private void probe(Object owner, Supplier<String> hash) throws ReflectiveOperationException {
        for (Field field : owner.getClass().getDeclaredFields()) {
            if (!isState(field)) {
                continue;
            }
            visited.add(field);
            field.setAccessible(true);
            Object part = partIn(field, field.get(owner));
            if (part != null) {
                probe(part, hash);
            }
            if (part == null || part instanceof Entity) {
                change(owner, field, hash);
            }
        }
    }

    /** The state that a field owns, as opposed to a value or a reference. Of a list, that is its last. */
    private static Object partIn(Field field, Object value) {
        if (value instanceof List<?> list
                && !(value instanceof HazardList)
                && Set.of("players", "hazards", "entities", "waiting").contains(field.getName())) {
            return list.get(list.size() - 1);
        }
        Class<?> type = field.getType();
        boolean isOwned = type.getPackage() == World.class.getPackage()
                && !type.isEnum()
                && !CONTAINERS.contains(type)
                && !type.isRecord()
                && type != Entity.class
                && type != Hazard.class;
        return isOwned ? requireNonNull(value, "the sample needs a " + field) : null;
    }

    private void change(Object owner, Field field, Supplier<String> hash) throws ReflectiveOperationException {
        String name = field.getDeclaringClass().getSimpleName() + "." + field.getName();
        String before = hash.get();
        WorldSnapshot earlier = new WorldSnapshot(world);
        String earlierHash = world.hash();
        Object value = field.get(owner);
        boolean isChangedInPlace = changeInPlace(field, value);
        if (!isChangedInPlace) {
            field.set(owner, otherThan(value, field.getType()));
        }
        if (hash.get().equals(before)) {
            faults.add(name + " is neither walked nor marked as derived");
        }
        if (!isChangedInPlace && Modifier.isFinal(field.getModifiers())) {
            field.set(owner, value);
        }
        World restored = new WorldSnapshot(world).restore(new Run(world.run.seed), new Events());
        if (!restored.hash().equals(world.hash())) {
            faults.add(name + " is not restored");
        }
        // A snapshot shares what is read-only, which only this test can change.
        boolean isReadOnly = field.getType() == Vector3dc.class;
        if (!isReadOnly && !earlier.restore(restored, new Events()).hash().equals(earlierHash)) {
            faults.add(name + " is not overwritten by a restore in place");
        }
    }

    @SuppressWarnings("unchecked") // Each item is made for the type that the field declares.
    private boolean changeInPlace(Field field, Object value) {
        if (field.getName().equals("insideTriggers")) {
            ((List<List<Entity>>) value).get(0).add(world.entities.find("other"));
        } else if (value instanceof Collection<?> items) {
            ((Collection<Object>) items).add(otherThan(null, itemType(field)));
        } else if (value instanceof Map<?, ?> counts) {
            ((Map<String, Integer>) counts).put("flag", 2);
        } else if (value instanceof Grid<?> grid) {
            ((Grid<Object>) grid).add(otherThan(null, itemType(field)), new Box().setStanding(3, 0, 2, 1, 1));
        } else if (value instanceof Vector3d vector) {
            vector.add(0, 0, 0.25);
        } else if (value instanceof TileValues tiles) {
            tiles.set(5, 7);
        } else if (value instanceof Rng random) {
            random.next();
        } else if (value instanceof int[] numbers) {
            numbers[0]++;
        } else if (value instanceof boolean[] flags) {
            flags[0] = !flags[0];
        } else {
            return false;
        }
        return true;
    }

    private static Class<?> itemType(Field field) {
        return (Class<?>) ((ParameterizedType) field.getGenericType()).getActualTypeArguments()[0];
    }

    private Object otherThan(Object value, Class<?> type) {
        if (type.isEnum()) {
            Object[] constants = type.getEnumConstants();
            return constants[constants[0] == value ? 1 : 0];
        }
        Entity other = world.entities.find("other");
        return switch (type.getSimpleName()) {
            case "int", "Integer" -> value == null ? 7 : (int) value ^ 1;
            case "double" -> (double) value + 0.25;
            case "boolean" -> !(boolean) value;
            case "String" -> value + "!";
            case "Entity" -> value == other ? null : other;
            case "Hazard" -> value == null ? world.hazards.find("pond") : null;
            case "List" -> new ArrayList<>(List.of(other));
            case "Model" -> other.model;
            case "HazardSpec" -> world.hazards.find("pond").spec;
            case "Level" -> room.with("'id': 'another'").play().world().level;
            case "Exit" -> world.level.exits().get(0);
            case "Animation" -> world.model("dummy").animation(Animation.RISE);
            case "Attack" -> Attack.harm(3, AttackType.BURN);
            case "DeathConfig" -> new DeathConfig(5);
            case "Input" -> Play.EAST;
            case "Line" -> new Dialogue.Line("Rime", "Hello.");
            case "Action" -> new StageAction.Shake(1);
            case "Shot" -> new StageAction.Shot(null, 9, 9, 9, 0, 0);
            case "Fade" -> new StageAction.Fade(null, 30);
            case "Banner" -> new StageAction.Banner("Boss", "");
            case "Reshape" -> new ArenaAction.Reshape(List.of(), 1, 1);
            case "Glide" -> new Glide(null, new Vector3d(), new Vector3d(), 1);
            default -> throw new AssertionError("This test needs a sample of " + type);
        };
    }
}
