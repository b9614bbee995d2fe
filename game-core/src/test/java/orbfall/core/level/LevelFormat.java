package orbfall.core.level;

import static java.util.Objects.requireNonNull;
import static orbfall.core.level.ValueSchemas.JSON;
import static orbfall.core.level.ValueSchemas.anyOf;
import static orbfall.core.level.ValueSchemas.json;
import static orbfall.core.level.ValueSchemas.orNull;
import static orbfall.core.level.ValueSchemas.ref;

import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.FileFormat;
import orbfall.core.json.Includes;
import orbfall.core.json.ListProperty;
import orbfall.core.json.OrPath;
import orbfall.core.json.Property;
import orbfall.core.json.WordProperty;
import orbfall.core.json.Words;
import orbfall.core.math.Box;
import orbfall.core.model.Action;
import orbfall.core.model.Animation;
import orbfall.core.model.AreaReader;
import orbfall.core.model.BuiltInFunction;
import orbfall.core.model.Condition;
import orbfall.core.model.DeathConfig;
import orbfall.core.model.Range;
import orbfall.core.model.SchemaType;
import orbfall.core.presentation.CounterReader;
import orbfall.core.sound.SoundReader;
import org.joml.Vector3dc;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The level format, or the game format with it, gathered from the reader's {@link Property} constants. The generated files are made from this. */
final class LevelFormat {
    static final String ROOT = "Level";
    static final String GAME = "Game";

    /** A level that is written inside a game file, where it needs no header. */
    static final String INLINE_ROOM = "Room";

    /** @param isWhole false for a group of fields that only other objects include */
    record ObjectType(List<FieldDefinition> fields, List<String> includes, boolean isWhole) {}

    /** The kinds of object, by name. */
    final Map<String, ObjectType> objects = new LinkedHashMap<>();

    /** The JSON Schema of every other named type. */
    final Map<String, JsonNode> values;

    /** The objects that are being gathered, since a script can hold itself. */
    private final Set<String> begun = new LinkedHashSet<>();

    private final Content content;

    LevelFormat(Content content) {
        this.content = content;
        values = ValueSchemas.named(content);
        addArguments();
        object(Range.class, true);
        object(LevelReader.class, true);
        addHeader(ROOT, LevelReader.FORMAT, "Marks the file as a level.");
        addPatch();
    }

    /** Adds the objects of a game file. */
    LevelFormat withGame() {
        values.putAll(ValueSchemas.namedForGame());
        values.putAll(LookSchemas.named(content));
        values.putAll(SoundSchemas.named());
        object(GameReader.class, true);
        addHeader(GAME, GameReader.FORMAT, "Marks the file as a game.");
        List<FieldDefinition> fields = new ArrayList<>(objects.get(ROOT).fields());
        fields.replaceAll(field -> List.of("format", "version").contains(field.name())
                ? new FieldDefinition(field.name(), false, field.type(), field.help())
                : field);
        objects.put(INLINE_ROOM, new ObjectType(fields, objects.get(ROOT).includes(), true));
        return this;
    }

    /** Whether it has an object or a value of that name. */
    boolean defines(String name) {
        return objects.containsKey(name) || values.containsKey(name);
    }

    /** An object's own fields, and then those that it includes, each with the name of the object that defines it. */
    Map<FieldDefinition, String> allFields(String object) {
        Map<FieldDefinition, String> all = new LinkedHashMap<>();
        objects.get(object).fields().forEach(field -> all.put(field, object));
        objects.get(object).includes().forEach(included -> all.putAll(allFields(included)));
        return all;
    }

    /** Gathers the properties of a class, and returns the name of the object that they make. */
    private String object(Class<?> owner, boolean isWhole) {
        String name = nameOf(owner);
        if (begun.add(name)) {
            List<String> includes = new ArrayList<>();
            for (Class<?> included : owner.isAnnotationPresent(Includes.class)
                    ? owner.getAnnotation(Includes.class).value()
                    : new Class<?>[0]) {
                includes.add(object(included, false));
            }
            objects.put(name, new ObjectType(fields(owner), includes, isWhole));
        } else if (isWhole) {
            objects.computeIfPresent(name, (key, type) -> new ObjectType(type.fields(), type.includes(), true));
        }
        return name;
    }

    private static String nameOf(Class<?> owner) {
        if (Action.class.isAssignableFrom(owner)) {
            return ValueSchemas.capitalised(valueOf(properties(owner).get(0)).name) + "Action";
        }
        String suffix = owner.getEnclosingClass() == Goal.class ? "Goal" : "";
        return owner.getSimpleName().replaceAll("(Spec|Reader)$", "") + suffix;
    }

    private List<FieldDefinition> fields(Class<?> owner) {
        List<FieldDefinition> fields = new ArrayList<>();
        for (java.lang.reflect.Field constant : properties(owner)) {
            Property<?> property = valueOf(constant);
            Description help =
                    requireNonNull(constant.getAnnotation(Description.class), constant + " needs a @Description");
            JsonNode fallback = property.isRequired()
                            || (property instanceof WordProperty
                                    && !help.byDefault().isEmpty())
                    ? null
                    : ValueSchemas.defaultOf(property);
            fields.add(new FieldDefinition(property.name, property.isRequired(), typeOf(constant), fallback, help));
        }
        return fields;
    }

    private static List<java.lang.reflect.Field> properties(Class<?> owner) {
        return Stream.of(owner.getDeclaredFields())
                .filter(field -> Property.class.isAssignableFrom(field.getType()))
                .toList();
    }

    private static Property<?> valueOf(java.lang.reflect.Field constant) {
        try {
            constant.setAccessible(true);
            // A reader that loads on demand has them as instance fields, since static ones are in the main module.
            if (Modifier.isStatic(constant.getModifiers())) {
                return (Property<?>) constant.get(null);
            }
            return (Property<?>)
                    constant.get(constant.getDeclaringClass().getConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private JsonNode typeOf(java.lang.reflect.Field constant) {
        Property<?> property = valueOf(constant);
        SchemaType form = constant.getAnnotation(SchemaType.class);
        JsonNode type;
        if (form != null) {
            type = ref(ValueSchemas.nameOf(form.value()));
        } else if (constant.getGenericType() instanceof ParameterizedType generic) {
            Type held = generic.getActualTypeArguments()[0];
            type = property instanceof ChoiceProperty<?> choice
                    ? choice((Class<?>) held, choice.words())
                    : typeOf(held);
        } else {
            type = ValueSchemas.of(property);
        }
        if (property instanceof ListProperty<?> list) {
            ObjectNode array = JSON.createObjectNode().put("type", "array").set("items", type);
            return list.limit == ListProperty.NO_LIMIT ? array : array.put("maxItems", list.limit);
        }
        return constant.isAnnotationPresent(OrPath.class) ? orPath(type) : type;
    }

    private static JsonNode orPath(JsonNode type) {
        return anyOf(List.of(json("{'title': 'path', 'type': 'string'}"), type));
    }

    private JsonNode typeOf(Type type) {
        if (type instanceof ParameterizedType map
                && map.getActualTypeArguments()[1] instanceof ParameterizedType inner) {
            return JSON.createObjectNode().put("type", "object").set("additionalProperties", typeOf(inner));
        } else if (type instanceof ParameterizedType map) {
            return mapOf((Class<?>) map.getActualTypeArguments()[0], (Class<?>) map.getActualTypeArguments()[1]);
        }
        Class<?> owner = (Class<?>) type;
        if (owner == String.class) {
            return json("{'type': 'string'}");
        } else if (owner == LevelReader.class) {
            return orPath(ref(INLINE_ROOM));
        } else if (owner == CounterReader.class) {
            return anyOf(List.of(ValueSchemas.words(new CounterReader().wordsAlone()), ref(object(owner, true))));
        } else if (owner == SoundReader.class) {
            return orPath(ref(object(owner, true)));
        } else if (owner == Vector3dc.class) {
            return ref("Point");
        } else if (owner == DeathConfig.class) {
            return ref("DeathConfig");
        } else if (owner == WalkthroughStep.class) {
            return steps();
        } else if (owner.isEnum()) {
            return choice(owner, Words.ofAll((Enum<?>[]) owner.getEnumConstants()));
        } else if (owner.isSealed()) {
            return variants(owner);
        }
        return ref(object(owner == Box.class ? AreaReader.class : owner, true));
    }

    private JsonNode choice(Class<?> type, List<String> words) {
        String part = words.size() < type.getEnumConstants().length ? "Scripted" : "";
        String name = part + (type.isMemberClass() ? nameOf(type.getEnclosingClass()) : "") + type.getSimpleName();
        // One that can also be written in another way is there already.
        values.putIfAbsent(name, ValueSchemas.words(words));
        return ref(name);
    }

    private JsonNode mapOf(Class<?> key, Class<?> value) {
        JsonNode member = typeOf(value);
        if (key == String.class) {
            return JSON.createObjectNode()
                    .put("type", "object")
                    .set("additionalProperties", value == Animation.class ? orNull(member) : member);
        }
        String name = nameOf(value) + "s";
        List<FieldDefinition> fields = Words.ofAll((Enum<?>[]) key.getEnumConstants()).stream()
                .map(word -> new FieldDefinition(word, false, member, "That for `" + word + "`."))
                .toList();
        objects.put(name, new ObjectType(fields, List.of(), true));
        return ref(name);
    }

    /** Those of a sealed type's records that a file can hold. */
    private JsonNode variants(Class<?> sealed) {
        String name = sealed.getSimpleName();
        if (begun.add(name)) {
            values.put(
                    name,
                    anyOf(recordsOf(sealed)
                            .filter(variant ->
                                    !properties(variant).isEmpty() || variant.isAnnotationPresent(Includes.class))
                            // The compiler lists them in an order of its own.
                            .sorted(Comparator.comparing(LevelFormat::nameOf))
                            .map(variant -> ref(object(variant, true)))
                            .toList()));
        }
        return ref(name);
    }

    private static Stream<Class<?>> recordsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(LevelFormat::recordsOf)
                : Stream.of(type);
    }

    private JsonNode steps() {
        if (!begun.add("Step")) {
            return ref("Step");
        }
        object(Condition.class, true);
        List<FieldDefinition> others = fields(WalkthroughStep.class);
        objects.put(
                "StepOptions",
                new ObjectType(
                        others.stream().filter(field -> !field.isRequired()).toList(), List.of(), false));
        List<JsonNode> variants = new ArrayList<>();
        for (WalkthroughStep.Verb verb : WalkthroughStep.Verb.values()) {
            List<FieldDefinition> fields = new ArrayList<>();
            fields.add(new FieldDefinition(verb.key(), true, ValueSchemas.of(verb.operand), null, helpOf(verb)));
            String companion = switch (verb.operand) {
                case ENTITY_AT_PLACE -> WalkthroughStep.AT.name;
                case CONDITION_WITH_STEPS, FLAG_NAME_WITH_STEPS -> WalkthroughStep.STEPS.name;
                default -> "";
            };
            others.stream().filter(field -> field.name().equals(companion)).forEach(fields::add);
            String name = ValueSchemas.capitalised(verb.key()) + "Step";
            objects.put(name, new ObjectType(fields, List.of("StepOptions"), true));
            variants.add(ref(name));
        }
        values.put("Step", anyOf(variants));
        return ref("Step");
    }

    private void addArguments() {
        List<FieldDefinition> fields = new ArrayList<>();
        fields.add(new FieldDefinition(
                BuiltInFunction.MODEL, false, ref("ModelName"), "For `muster`. The model that it calls."));
        fields.add(new FieldDefinition(
                BuiltInFunction.ENDING,
                false,
                ref("EndingName"),
                "For `end_run`. The ending, in place of the one earned."));
        for (BuiltInFunction.Argument argument : BuiltInFunction.Argument.values()) {
            String help = "For `" + Words.of(argument.function) + "`. "
                    + helpOf(argument).value();
            JsonNode type = ValueSchemas.range("number", argument.least, argument.most);
            fields.add(new FieldDefinition(
                    argument.key, false, type, ValueSchemas.number(argument.fallback), help, "", ""));
        }
        objects.put("BuiltInArguments", new ObjectType(fields, List.of(), false));
    }

    private void addHeader(String root, FileFormat format, String help) {
        objects.get(root)
                .fields()
                .addAll(
                        0,
                        List.of(
                                new FieldDefinition("format", true, ValueSchemas.words(List.of(format.name())), help),
                                new FieldDefinition(
                                        "version",
                                        true,
                                        ValueSchemas.range("integer", 1, format.version()),
                                        "The version of the format.")));
    }

    /** A patch has nearly all of the level's own fields, so it is made last. */
    private void addPatch() {
        List<String> unpatched = List.of("format", "version", LevelReader.WORLDS.name, LevelReader.SCHEMA.name);
        List<FieldDefinition> replacements = new ArrayList<>();
        for (FieldDefinition field : objects.get(ROOT).fields()) {
            if (!unpatched.contains(field.name())) {
                JsonNode type = field.isRequired() ? field.type() : orNull(field.type());
                replacements.add(new FieldDefinition(field.name(), false, type, field.help()));
            }
            if (WorldPatch.Additions.LISTS.stream().anyMatch(list -> list.name.equals(field.name()))) {
                objects.get("Additions").fields().add(field);
            }
        }
        objects.put("Replacements", new ObjectType(replacements, List.of(), false));
        objects.get("WorldPatch").includes().add("Replacements");
    }

    private static Description helpOf(Enum<?> constant) {
        try {
            Description help =
                    constant.getDeclaringClass().getField(constant.name()).getAnnotation(Description.class);
            return requireNonNull(help, constant + " needs a @Description");
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }
}
