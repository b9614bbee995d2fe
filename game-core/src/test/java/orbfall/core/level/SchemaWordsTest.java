package orbfall.core.level;

import static java.util.Map.entry;
import static orbfall.core.level.SchemaReading.CONTENT;
import static orbfall.core.level.SchemaReading.assertBothSay;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Words;
import orbfall.core.model.Action;
import orbfall.core.model.AttackType;
import orbfall.core.model.Behaviour;
import orbfall.core.model.DeathFlag;
import orbfall.core.model.DeathState;
import orbfall.core.model.FixtureSpec;
import orbfall.core.model.Gift;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.HazardType;
import orbfall.core.model.Hold;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Kind;
import orbfall.core.model.LifetimeSpec;
import orbfall.core.model.LinkSpec;
import orbfall.core.model.Loadout;
import org.junit.jupiter.api.Test;

/** Holds the schema's choices against the game's enums, and its built-in models, looks and rooms. */
class SchemaWordsTest {
    @Test
    void everyListOfWordsIsTheGamesOwn() {
        Map<String, Collection<String>> lists = Map.ofEntries(
                entry("theme", Words.ofAll(Theme.values())),
                entry("world", Words.ofAll(Realm.values())),
                entry("facing", Words.ofAll(Facing.values())),
                entry("kind", Words.ofAll(Kind.values())),
                entry("itemMode", Words.ofAll(ItemMode.values())),
                entry("behaviour", Words.ofAll(Behaviour.values())),
                entry("role", Words.ofAll(FixtureSpec.Role.values())),
                entry("subtype", Words.ofAll(LifetimeSpec.Subtype.values())),
                entry("bind", Words.ofAll(LinkSpec.Bind.values())),
                entry("attackType", Words.ofAll(AttackType.values())),
                entry("hazardType", Words.ofAll(HazardType.values())),
                entry("hazardLook", Words.ofAll(HazardSpec.Look.values())),
                entry("layer", Words.ofAll(HazardSpec.Layer.values())),
                entry("hold", Words.ofAll(Hold.values())),
                entry("tool", Words.ofAll(Loadout.Tool.values())),
                entry("gift", Words.ofAll(Gift.values())),
                entry("deathState", Words.ofAll(DeathState.values())),
                entry("deathWord", deathWords()),
                entry("killTrigger", Words.ofAll(KillTrigger.values())),
                entry("scriptedKillTrigger", scriptedKillTriggers()),
                entry("relativeTarget", List.of(Action.SELF, Action.PARENT, Action.TARGET)),
                entry("builtInModel", CONTENT.catalog.names.models()),
                entry("look", CONTENT.catalog.names.looks()),
                entry("room", CONTENT.rooms));

        lists.forEach((name, words) -> assertThat(
                        SchemaFile.texts(SchemaFile.definition(name).get("enum")))
                .as("definitions.%s.enum in static/level.schema.json", name)
                .containsExactlyInAnyOrderElementsOf(words));
        assertThat(SchemaFile.parts()
                        .filter(part -> part.has("enum")
                                && part.path("type").asString("").equals("string")))
                .hasSize(lists.size());
        assertThat(SchemaFile.definition("itemModeNumber").get("enum")).hasSameSizeAs(ItemMode.values());
    }

    @Test
    void deathWordsGoTogetherInOneText() {
        String words = "death_config " + String.join(", ", deathWords());

        assertBothSay(true, "{'models': {'husk': {'deathConfig': '" + words + "'}}}");
        assertBothSay(false, "{'models': {'husk': {'deathConfig': '" + words + " death'}}}");
    }

    private static List<String> deathWords() {
        List<String> words = new ArrayList<>(List.of("source_model", "none", "default"));
        Words.ofAll(DeathFlag.values()).forEach(flag -> words.addAll(List.of(flag + "_ground", flag + "_air")));
        return words;
    }

    private static List<String> scriptedKillTriggers() {
        return Words.ofAll(KillTrigger.values()).stream()
                .filter(word -> word.startsWith("script_killentity"))
                .toList();
    }
}
