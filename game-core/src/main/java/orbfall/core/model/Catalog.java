package orbfall.core.model;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.TextProperty;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** The models that a level can use: the built-in ones, and its own on top. */
public final class Catalog {
    /** Lists the looks that no built-in model has, by their file in {@code looks/later/}. */
    public static final String LOOK_INDEX = "looks/index.json";

    /** The content files that hold the built-in models. Each may refer to those before it. */
    private static final List<String> FILES = List.of(
            "models/effects.json",
            "models/items.json",
            "models/weapons.json",
            "models/scenery.json",
            "models/fixtures.json",
            "models/party.json",
            "models/enemies.json");

    /** Bounds the recursion through {@code extends}, since WebAssembly cannot catch a stack overflow. */
    private static final int DEEPEST_INHERITANCE = 32;

    private final Map<String, Model> models;
    public final KnownNames names;
    private String hero;
    private Map<String, LuaScript> scripts = Map.of();

    private Catalog(Map<String, Model> models, KnownNames names) {
        this.models = models;
        this.names = names;
        hero = names.story().roles.usualHero();
    }

    /** Reads the built-in models. {@code content} gives a file's text by its path under {@code content/}. */
    public static Catalog builtIn(UnaryOperator<String> content) {
        Set<String> looks = new LinkedHashSet<>();
        for (Field file : JsonParser.parse(content.apply(LOOK_INDEX), new Problems(LOOK_INDEX))
                .members()
                .values()) {
            looks.addAll(file.texts(List.of()));
        }
        Roles roles = new Roles(JsonParser.parse(content.apply(Roles.FILE), new Problems(Roles.FILE)));
        String plainLook = roles.get(Roles.PLAIN_LOOK);
        Catalog catalog = new Catalog(
                new LinkedHashMap<>(),
                new KnownNames(Set.of(), Assets.builtIn(looks, content), Set.of(), Map.of(), new Story(roles)));
        for (String file : FILES) {
            Problems problems = new Problems(file);
            Field definitions = JsonParser.parse(content.apply(file), problems);
            // The other valid looks are those that the built-in models name.
            for (Field definition : definitions.members().values()) {
                looks.add(Model.LOOK.read(definition, plainLook));
            }
            catalog = catalog.with(definitions, Set.of());
            problems.throwErrors();
        }
        return catalog;
    }

    /** This catalog with more models. One that reuses a name replaces the old model, and may extend it. */
    public Catalog with(Field definitions, Set<String> entityIds) {
        Map<String, Field> unread = definitions.members();
        Set<String> allNames = new LinkedHashSet<>(models.keySet());
        allNames.addAll(unread.keySet());
        Map<String, Model> defined = new LinkedHashMap<>(models);
        Catalog extended =
                new Catalog(defined, new KnownNames(allNames, names.assets(), entityIds, defined, names.story()));
        extended.hero = hero;
        extended.scripts = scripts;
        extended.names.spawned().addAll(names.spawned());
        for (String name : List.copyOf(unread.keySet())) {
            extended.define(name, unread, 0);
        }
        return extended;
    }

    /** The same models, for a game that has these looks and themes of its own. */
    @OnDemand(Part.GAMES)
    public Catalog withAssets(Set<String> looks, Set<String> themes) {
        Assets assets = names.assets().with(looks, themes);
        Catalog copy =
                new Catalog(models, new KnownNames(names.models(), assets, names.entities(), models, names.story()));
        copy.hero = hero;
        copy.scripts = scripts;
        return copy;
    }

    /** The model of a name that {@link KnownNames#model} has accepted; after an error there, a stand-in. */
    public Model get(String name) {
        return models.getOrDefault(name, Model.BLANK);
    }

    /** The model that players are made from. */
    public Model hero() {
        return get(hero);
    }

    /** Names the hero, of this catalog and of all that are made from it afterwards. */
    public void castHero(String name) {
        hero = name;
    }

    /** The name of the model or the look that has one of the {@link Roles}. */
    public String role(TextProperty role) {
        return names.story().roles.get(role);
    }

    /** The Lua scripts that a {@code call} can run, by name. */
    public Map<String, LuaScript> scripts() {
        return scripts;
    }

    /** This catalog with other scripts. */
    public Catalog withScripts(Map<String, LuaScript> newScripts) {
        Catalog copy = with(Field.root(Json.nothing(), new Problems("")), names.entities());
        copy.scripts = newScripts;
        return copy;
    }

    public Collection<Model> all() {
        return models.values();
    }

    /** Reads a definition after the one that it extends, so that their order in the file does not matter. */
    private void define(String name, Map<String, Field> unread, int depth) {
        Field definition = unread.remove(name);
        if (definition == null) {
            return;
        }
        if (name.isEmpty()) {
            // The empty name stands for no model, so this would be the parent of all that extend nothing.
            throw definition.fatal("a model needs a name");
        }
        Field parent = ModelDefinition.EXTENDS.in(definition);
        String parentName = names.model(parent);
        if (depth == DEEPEST_INHERITANCE) {
            throw parent.fatal("models extend one another more than " + DEEPEST_INHERITANCE + " deep");
        }
        define(parentName, unread, depth + 1);
        if (!parentName.isEmpty() && !models.containsKey(parentName)) {
            parent.error(Words.quote(name) + " and " + Words.quote(parentName) + " extend each other in a circle");
        }
        models.put(name, definition.track(get(parentName).extend(name, definition, names)));

        ModelDefinition.RESPAWNS.read(definition);
        definition.warnUnknown();
    }
}
