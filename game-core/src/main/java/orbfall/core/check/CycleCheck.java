package orbfall.core.check;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.Words;
import orbfall.core.model.Action;
import orbfall.core.model.Animation;
import orbfall.core.model.BuiltInFunction;
import orbfall.core.model.Catalog;
import orbfall.core.model.FlowAction;
import orbfall.core.model.Model;
import orbfall.core.model.ModelDefinition;
import orbfall.core.model.Roles;

/** Warns of models that bring themselves back, directly or through others: as contents, by a script, or in hand. */
final class CycleCheck {
    private static final int MOST_NAMED = 6;

    /** Bounds the actions and contents looked at. Many models can inherit one very long script. */
    private static final int MOST_WORK = 2_000_000;

    private final Catalog catalog;

    /** The level's own models that have no warning yet. The built-in ones have no cycle among themselves. */
    private final Map<String, Field> definitions = new LinkedHashMap<>();

    // A depth-first search with a stack of its own, since WebAssembly cannot catch a stack overflow.
    private final List<String> path = new ArrayList<>();
    private final List<Iterator<String>> unexplored = new ArrayList<>();

    /** Where each model that the search has come to is, or was, in {@code path}. */
    private final Map<String, Integer> depths = new LinkedHashMap<>();

    private int work;

    CycleCheck(Catalog catalog) {
        this.catalog = catalog;
    }

    void define(Model model, Field definition) {
        if (ModelDefinition.RESPAWNS.read(definition)) {
            // It counts as searched already, so no cycle through it is found.
            depths.put(model.name(), Integer.MAX_VALUE);
        } else {
            definitions.put(model.name(), definition);
        }
    }

    void check() {
        for (String name : List.copyOf(definitions.keySet())) {
            visit(name);
            while (!path.isEmpty() && work < MOST_WORK) {
                int last = path.size() - 1;
                if (unexplored.get(last).hasNext()) {
                    visit(unexplored.get(last).next());
                } else {
                    path.remove(last);
                    unexplored.remove(last);
                }
            }
        }
    }

    private void visit(String name) {
        Integer depth = depths.get(name);
        if (depth == null && work < MOST_WORK) {
            depths.put(name, path.size());
            path.add(name);
            unexplored.add(offspring(catalog.get(name)).iterator());
        } else if (depth != null && depth < path.size() && path.get(depth).equals(name)) {
            warn(depth);
        }
    }

    /** Warns at the first of the level's own models in the cycle that runs from an index to the end of the path. */
    private void warn(int from) {
        Field definition = null;
        String chain = "";
        for (int i = from; i < path.size() && i < from + MOST_NAMED; i++) {
            chain += Words.quote(path.get(i)) + " > ";
            definition = definition == null ? definitions.remove(path.get(i)) : definition;
        }
        if (definition != null) {
            String gap = path.size() - from > MOST_NAMED ? "... > " : "";
            definition.warn("this model spawns itself, so there may be no end of them. The cycle is " + chain + gap
                    + Words.quote(path.get(from)) + ". If it is meant to come back, give it \"respawns\": true.");
        }
    }

    /** The names of the models that one can bring into the room. */
    private Set<String> offspring(Model model) {
        Set<String> names = new LinkedHashSet<>(model.loot().contents());
        names.addAll(model.loot().prize());
        names.addAll(List.of(model.links().mount(), model.links().weapon()));
        work += model.loot().contents().size()
                + model.loot().prize().size()
                + model.animations().size();
        model.hooks().all().forEach(script -> addSpawns(script, names));
        model.phases().forEach(phase -> addSpawns(phase.onStart(), names));
        for (Animation animation : model.animations().values()) {
            addSpawns(animation.script(), names);
            animation.events().forEach(event -> addSpawns(event.script(), names));
        }
        return names;
    }

    private void addSpawns(List<Action> script, Set<String> names) {
        work += 1 + script.size();
        for (Action action : script) {
            if (action instanceof Action.Spawn spawn) {
                names.add(spawn.model());
            } else if (action instanceof Action.Say) {
                names.add(catalog.role(Roles.FLOATING_TEXT));
            } else if (action instanceof Action.Call call && call.builtIn() == BuiltInFunction.MUSTER) {
                names.add(call.args().member(BuiltInFunction.MODEL).text);
            } else if (action instanceof Action.If branch) {
                addSpawns(branch.then(), names);
                addSpawns(branch.otherwise(), names);
            } else if (action instanceof FlowAction.Repeat repeat) {
                addSpawns(repeat.script(), names);
            } else if (action instanceof FlowAction.Scene scene) {
                addSpawns(scene.script(), names);
            }
        }
    }
}
