package orbfall.core.level;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.GradientProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.VectorProperty;
import orbfall.core.json.WordProperty;
import orbfall.core.json.Words;
import orbfall.core.model.Action;
import orbfall.core.model.BuiltInFunction;
import orbfall.core.model.DeathConfig;
import orbfall.core.model.DeathState;
import orbfall.core.model.Hold;
import orbfall.core.model.Hooks;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KnownNames;
import orbfall.core.model.SchemaType;
import orbfall.core.model.StageAction;
import orbfall.core.model.TerrainRow;
import orbfall.core.presentation.PresentationReader;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Schemas of values that are no objects. A {@code title} is what the docs' tables call the type. */
final class ValueSchemas {
    static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();

    private static final String DEFINITIONS = "#/definitions/";

    private ValueSchemas() {}

    /** Those that have a name: one for each {@link SchemaType.Form}, and the types with a reader of their own. */
    static Map<String, JsonNode> named(Content content) {
        KnownNames names = content.catalog.names;
        JsonNode text = json("{'type': 'string'}");
        JsonNode deathState = words(Words.ofAll(DeathState.values()));
        JsonNode relative = words(Action.RELATIVE_TARGETS);
        JsonNode no = json("{'type': 'boolean', 'const': false}");
        JsonNode number = range("number", -Field.FARTHEST, Field.FARTHEST);
        List<String> sounds = content.sounds().values().stream()
                .flatMap(List::stream)
                .sorted()
                .toList();

        Map<String, JsonNode> types = new LinkedHashMap<>();
        types.put("Point", tuple(3, -Field.FARTHEST, Field.FARTHEST).put("title", "`[x, y, z]`"));
        types.put("FlatPoint", tuple(2, -Field.FARTHEST, Field.FARTHEST).put("title", "`[x, z]`"));
        types.put("Texts", anyOf(List.of(text, listOf(text))).put("title", "text, or a list"));
        types.put("Id", json("{'title': 'text', 'type': 'string', 'not': {'pattern': '^([#@]|player$)'}}"));
        types.put(
                "Target",
                anyOf(List.of(relative, json("{'type': 'string', 'pattern': '^([^@]|$)'}")))
                        .put("title", "target"));
        types.put("TargetOrPoint", anyOf(List.of(ref("Target"), ref("Point"))));
        types.put(
                "ModelName",
                anyOf(List.of(words(new TreeSet<>(names.models())), text)).put("title", "model"));
        types.put(
                "LookName",
                anyOf(List.of(words(new TreeSet<>(names.looks())), text)).put("title", "look"));
        types.put(
                "ThemeName",
                anyOf(List.of(words(names.assets().themeNames()), text)).put("title", "theme"));
        types.put(
                "RoomName",
                anyOf(List.of(words(new TreeSet<>(content.rooms)), text)).put("title", "room"));
        types.put(
                "GiftName", anyOf(List.of(words(names.story().giftNames), text)).put("title", "gift"));
        types.put(
                "EndingName",
                anyOf(List.of(words(names.story().endingIds), text)).put("title", "ending"));
        types.put(
                "WorldName",
                anyOf(List.of(words(content.game.realms().names), text)).put("title", "world"));
        types.put("OrbId", range("integer", 0, Field.FARTHEST));
        types.put("SoundName", anyOf(List.of(words(sounds), text)).put("title", "sound"));
        types.put(
                "FunctionName",
                anyOf(List.of(words(Words.ofAll(BuiltInFunction.values())), text))
                        .put("title", "function"));
        types.put(
                "Arguments", anyOf(List.of(ref("BuiltInArguments"), json("{}"))).put("title", "anything"));
        types.put(
                "LuaScripts",
                JSON.createObjectNode()
                        .put("title", "scripts by name")
                        .put("type", "object")
                        .set("additionalProperties", ref("Texts")));
        types.put("HoldOrFalse", anyOf(List.of(words(Words.ofAll(Hold.values())), no)));
        types.put("FadeOrFalse", anyOf(List.of(words(Words.ofAll(StageAction.Fade.Colour.values())), no)));
        types.put("TargetOrPointOrFalse", anyOf(List.of(ref("Target"), ref("Point"), no)));
        types.put("HookName", words(Hooks.NAMES));
        types.put("VariableValue", anyOf(List.of(number, text, json("{'type': 'boolean'}"))));
        types.put("LeastOrRange", anyOf(List.of(number, ref("Range"))));
        types.put("TerrainPatchRow", row("^[0-9a-zA-Z. -]*$"));
        types.put("DeathStates", anyOf(List.of(deathState, listOf(deathState))).put("title", "death state, or a list"));
        types.put("TerrainRow", row("^[0-9a-zA-Z. ]*$"));
        types.put("SurfaceRow", row("^[pswPSW. ]*$"));
        types.put("ItemMode", itemMode());
        types.put("DeathWords", deathWords());
        types.put(
                "DeathConfig",
                anyOf(List.of(ref("DeathWords"), listOf(ref("DeathWords")), range("integer", 0, DeathConfig.ALL_BITS)))
                        .put("title", "death flags"));
        return types;
    }

    /** Those that only a game file has. */
    static Map<String, JsonNode> namedForGame() {
        JsonNode text = json("{'type': 'string'}");
        JsonNode plural = JSON.createObjectNode().put("type", "object").set("additionalProperties", text);
        Map<String, JsonNode> types = new LinkedHashMap<>();
        types.put("MapPoint", tuple(2, 0, 100).put("title", "`[across, down]`"));
        types.put("ControlName", words(Words.split(PresentationReader.CONTROLS, " ")));
        types.put(
                "Wordings",
                JSON.createObjectNode()
                        .put("title", "text, by key")
                        .put("type", "object")
                        .set("additionalProperties", anyOf(List.of(text, plural))));
        return types;
    }

    static String nameOf(SchemaType.Form form) {
        return Stream.of(Words.of(form).split("_", -1))
                .map(ValueSchemas::capitalised)
                .collect(Collectors.joining());
    }

    /** For a property that holds a plain value. */
    static JsonNode of(Property<?> property) {
        if (property instanceof NumberProperty number) {
            return range("number", number.least, number.most);
        } else if (property instanceof IntegerProperty integer) {
            return range("integer", integer.least, integer.most);
        } else if (property instanceof WordProperty word) {
            return words(word.words);
        } else if (property instanceof VectorProperty vector) {
            double most = Math.min(vector.most, vector.longest);
            return most == Field.FARTHEST ? ref("Point") : tuple(3, Math.max(vector.least, -most), most);
        } else if (property instanceof ColourProperty) {
            return ref("Colour");
        } else if (property instanceof GradientProperty gradient) {
            int length = gradient.fallback.size();
            return listOf(ref("Colour"))
                    .put("minItems", length)
                    .put("maxItems", length)
                    .put("title", length + " colours");
        } else if (property instanceof WordProperty word) {
            return words(word.words);
        }
        return json(property instanceof FlagProperty ? "{'type': 'boolean'}" : "{'type': 'string'}");
    }

    static JsonNode of(WalkthroughStep.Operand operand) {
        return switch (operand) {
            case PLACE -> ref("FlatPoint");
            case ENTITY, ENTITY_AT_PLACE, HAZARD -> json("{'title': 'id', 'type': 'string'}");
            case CONDITION, CONDITION_WITH_STEPS -> ref("Condition");
            case FLAG_NAME_WITH_STEPS -> json("{'type': 'string'}");
            case FLAG -> json("{'type': 'boolean'}");
            case COUNT -> range("integer", 0, Field.FARTHEST);
        };
    }

    /** Null if the default is nothing: an empty text or list, or a number that stands for none. */
    static JsonNode defaultOf(Property<?> property) {
        if (property instanceof NumberProperty number) {
            return number(number.fallback);
        } else if (property instanceof IntegerProperty integer) {
            return integer.fallback < integer.least || integer.fallback > integer.most
                    ? null
                    : number(integer.fallback);
        } else if (property instanceof FlagProperty flag) {
            return JSON.valueToTree(flag.fallback);
        } else if (property instanceof TextProperty text) {
            return text.fallback.isEmpty() ? null : JSON.valueToTree(text.fallback);
        } else if (property instanceof WordProperty word) {
            return JSON.valueToTree(word.words.get(0));
        } else if (property instanceof ChoiceProperty<?> choice) {
            return JSON.valueToTree(Words.of(choice.fallback));
        } else if (property instanceof WordProperty word) {
            return JSON.valueToTree(word.words.get(0));
        } else if (property instanceof ColourProperty colour) {
            return colour.fallback == ColourProperty.NONE ? null : JSON.valueToTree(hex(colour.fallback));
        } else if (property instanceof GradientProperty gradient) {
            return JSON.valueToTree(
                    gradient.fallback.stream().map(ValueSchemas::hex).toList());
        } else if (property instanceof VectorProperty vector) {
            return json(Json.of(vector.fallback).toString());
        }
        return property instanceof ListProperty<?> list && !list.fallback.isEmpty()
                ? JSON.valueToTree(list.fallback)
                : null;
    }

    private static String hex(int colour) {
        return "#%06x".formatted(colour);
    }

    /** The text may have single quotes. */
    static JsonNode json(String text) {
        return JSON.readTree(text);
    }

    /** Written as the game writes it, with no exponent and no {@code .0}. */
    static JsonNode number(double number) {
        return json(Json.of(number).toString());
    }

    static ObjectNode ref(String name) {
        return JSON.createObjectNode().put("$ref", DEFINITIONS + name);
    }

    /** The name of the definition that a {@link #ref} refers to. */
    static String targetOf(JsonNode ref) {
        return ref.get("$ref").asString().substring(DEFINITIONS.length());
    }

    static ObjectNode anyOf(List<? extends JsonNode> forms) {
        return JSON.createObjectNode().set("anyOf", JSON.valueToTree(forms));
    }

    static JsonNode orNull(JsonNode type) {
        return anyOf(List.of(type, json("{'type': 'null'}")));
    }

    static ObjectNode words(Collection<String> words) {
        return JSON.createObjectNode().put("type", "string").set("enum", JSON.valueToTree(words));
    }

    static ObjectNode range(String type, double least, double most) {
        return JSON.createObjectNode()
                .put("type", type)
                .set("minimum", number(least))
                .set("maximum", number(most));
    }

    static ObjectNode listOf(JsonNode item) {
        return JSON.createObjectNode().put("type", "array").set("items", item);
    }

    static ObjectNode tuple(int length, double least, double most) {
        return listOf(range("number", least, most)).put("minItems", length).put("maxItems", length);
    }

    private static JsonNode row(String pattern) {
        return JSON.createObjectNode()
                .put("title", "text")
                .put("type", "string")
                .put("maxLength", TerrainRow.MOST_TILES)
                .put("pattern", pattern);
    }

    private static JsonNode itemMode() {
        ObjectNode numbers = JSON.createObjectNode().put("type", "integer");
        numbers.set(
                "enum",
                JSON.valueToTree(
                        Stream.of(ItemMode.values()).map(mode -> mode.number).toList()));
        return anyOf(List.of(words(Words.ofAll(ItemMode.values())), numbers)).put("title", "item mode");
    }

    /** One flag, which an editor can offer, or any number of them in one text. */
    private static JsonNode deathWords() {
        Set<String> flags = DeathConfig.vocabulary().keySet();
        String pattern = "^[\\s,]*((" + String.join("|", flags) + "|" + DeathConfig.PREFIX + ")([\\s,]+|$))*$";
        return anyOf(List.of(
                words(flags), JSON.createObjectNode().put("type", "string").put("pattern", pattern)));
    }

    static String capitalised(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
