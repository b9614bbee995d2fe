package orbfall.core.check;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Decimals;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.level.Goal;
import orbfall.core.level.Placement;
import orbfall.core.model.Action;
import orbfall.core.model.ActorAction;
import orbfall.core.model.BuiltInFunction;
import orbfall.core.model.Catalog;
import orbfall.core.model.FixtureSpec;
import orbfall.core.model.HitSound;
import orbfall.core.model.ItemMode;
import orbfall.core.model.LinkSpec;
import orbfall.core.model.Model;
import orbfall.core.model.NameUse;
import orbfall.core.model.ProjectileOverrides;
import orbfall.core.sound.SoundUse;

/** Warns of each name in a level that stands for nothing, or for something that cannot do what is asked of it. */
public final class NameCheck {
    /** The words that become the player's keys when they stand in braces. */
    public static final List<String> PROMPTS =
            Words.split("move up left down right jump strike use icicle shield boomerang map pause rewind", " ");

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz_";

    private final Catalog catalog;
    private final DefinedNames defined;
    private final Map<String, Model> modelsById = new LinkedHashMap<>();

    /** The ids that the level places, and those that it declares. */
    private final Set<String> entities;

    /** What a fixture can wait for: flags, and the ids of what can be on. */
    private final Set<String> wires;

    NameCheck(Catalog catalog, List<Placement> placements, DefinedNames defined) {
        this.defined = defined;
        this.catalog = catalog;
        entities = new LinkedHashSet<>(List.of(Action.SELF));
        entities.addAll(catalog.names.entities());
        entities.addAll(defined.externalEntities);
        wires = new LinkedHashSet<>(defined.flags);
        wires.addAll(defined.externalEntities);
        for (Placement placement : placements) {
            if (!placement.id().isEmpty()) {
                modelsById.put(placement.id(), placement.model());
                if (placement.model().fixture().canBeOn()) {
                    wires.add(placement.id());
                }
            }
        }
    }

    /** Takes anything that the reader tracked. */
    void check(Object value, Field field) {
        if (value instanceof NameUse use) {
            checkUse(use, field);
        } else if (value instanceof ActorAction.Play play) {
            checkAnimation(play.animation(), field);
        } else if (value == SoundUse.CUES_ANIMATION) {
            checkAnimation(field.key(), field);
        } else if (value instanceof Action.Call call) {
            checkCall(call, field);
        } else if (value instanceof Action.Sound sound) {
            checkSound(sound.name(), sound.pack(), Action.Sound.VERB.in(field));
        } else if (value instanceof HitSound sound) {
            checkSound(sound.name(), sound.pack(), HitSound.NAME.in(field));
        } else if (value instanceof Action.Spawn spawn && spawn.launch().shot() != null) {
            checkShot(spawn.launch().shot(), catalog.get(spawn.model()), field);
        } else if (value instanceof Goal.Take goal) {
            checkGoal(goal, field);
        } else if (value instanceof Placement placement) {
            checkSettings(placement.model(), field);
        }
    }

    private void checkUse(NameUse use, Field field) {
        String name = field.json().text;
        if (use == NameUse.READS_FLAG && !name.isEmpty()) {
            resolve(field, "flag", name, defined.flags, "flags");
        } else if (use == NameUse.READS_WIRE && !wires.contains(name) && modelsById.containsKey(name)) {
            field.warn(Words.quote(name) + " is never on, as a switch, a plate or a wired gate can be");
        } else if (use == NameUse.READS_WIRE) {
            resolve(field, "flag or fixture", name, wires, "flags");
        } else if (use == NameUse.TARGETS_ENTITY) {
            resolve(field, "entity", name, entities, "entities");
        } else if (use == NameUse.READS_VARIABLE) {
            resolve(field, "variable", name, defined.variables, "vars");
        } else if (use == NameUse.TARGETS_HAZARD && !defined.hazards.contains(name)) {
            field.warn(Words.unknown("hazard", name, defined.hazards));
        } else if (use == NameUse.AWAITS_ANIMATION) {
            checkAnimation(name, field);
        } else if (use == NameUse.DEFINES_ANIMATION && !defined.animations.contains(field.key())) {
            field.warn(Words.unknown("animation", field.key(), defined.animations)
                    + " One of your own plays only if \"moves\", \"next\" or \"play\" names it.");
        } else if (use == NameUse.SHOWS_PROMPTS) {
            checkPrompts(name, field);
        }
    }

    private void checkAnimation(String name, Field field) {
        if (!defined.knownAnimations.contains(name)) {
            field.warn(Words.unknown("animation", name, defined.knownAnimations));
        }
    }

    /** Only a word in braces is taken for a prompt. A single letter, or anything else, is the author's own text. */
    private void checkPrompts(String text, Field field) {
        int open = -1;
        for (int i = 0; i < text.length() && field.takesWarnings(); i++) {
            if (text.charAt(i) == '{') {
                open = i;
            } else if (text.charAt(i) == '}' && open >= 0) {
                String name = text.substring(open + 1, i);
                String word = Words.lower(name.trim());
                if (name.length() > 1 && name.startsWith("$")) {
                    resolve(field, "variable", name.substring(1), defined.variables, "vars");
                } else if (word.length() > 1 && Words.split(word, LETTERS).isEmpty() && !PROMPTS.contains(name)) {
                    field.warn(Words.unknown("prompt", name, PROMPTS));
                }
                open = -1;
            }
        }
    }

    /** A sound that the shot leaves as its model has it was checked there. */
    private void checkShot(ProjectileOverrides shot, Model model, Field action) {
        if (shot.soundName() != null || shot.soundPack() != null) {
            HitSound sound = shot.over(model.impact()).sound();
            checkSound(sound.name(), sound.pack(), HitSound.NAME.in(action));
        }
    }

    private void checkSound(String name, String pack, Field field) {
        if (name.isEmpty()) {
            return;
        }
        Set<String> homes = defined.packsBySound.get(name);
        if (homes == null) {
            resolve(field, "sound", name, defined.sounds, "sounds");
        } else if (!pack.isEmpty() && !homes.contains(pack)) {
            String home = homes.isEmpty()
                    ? "no pack"
                    : "the pack " + Words.quote(homes.iterator().next());
            field.warn("this sound is in " + home + ", not " + Words.quote(pack));
        }
    }

    private void checkCall(Action.Call call, Field action) {
        BuiltInFunction function = call.builtIn();
        Field args = Action.Call.ARGS.in(action);
        if (function == null) {
            if (!catalog.scripts().containsKey(call.function()) && !defined.isHostFunction.test(call.function())) {
                Set<String> functions = new LinkedHashSet<>(catalog.scripts().keySet());
                functions.addAll(defined.functions);
                resolve(Action.Call.VERB.in(action), "function", call.function(), functions, "functions");
            }
        } else if (args.isPresent() && !args.is(Json.Type.OBJECT)) {
            args.warn("this is ignored, as it is not an object");
        } else {
            checkArguments(function, args);
        }
    }

    private void checkArguments(BuiltInFunction function, Field args) {
        for (BuiltInFunction.Argument argument : BuiltInFunction.Argument.values()) {
            if (argument.function == function) {
                Field given = args.get(argument.key);
                double used = argument.in(args.json());
                boolean isUsable = given.is(Json.Type.NUMBER)
                        && used == args.json().number(argument.key, 0, -Double.MAX_VALUE, Double.MAX_VALUE);
                if (given.isPresent() && !isUsable) {
                    given.warn("this counts as " + Decimals.format(used) + ": it must be a number from "
                            + Decimals.format(argument.least) + " to " + Decimals.format(argument.most));
                }
            }
        }
        if (function == BuiltInFunction.MUSTER) {
            Field model = args.get(BuiltInFunction.MODEL);
            if (!catalog.names.models().contains(model.json().text)) {
                model.warn(
                        model.isPresent()
                                ? Words.unknown("model", model.json().text, catalog.names.models())
                                : "muster needs a model");
            }
        }
        if (function == BuiltInFunction.END_RUN) {
            Field ending = args.get(BuiltInFunction.ENDING);
            Set<String> endings = catalog.names.story().endingIds;
            if (ending.isPresent() && Words.find(ending.json().text, endings) == null) {
                ending.warn(Words.unknown("ending", ending.json().text, endings));
            }
        }
        args.warnUnknown();
    }

    private void checkGoal(Goal.Take goal, Field field) {
        Model model = modelsById.get(goal.entity());
        if (model != null && !model.canBeTaken()) {
            field.warn("this goal cannot be met: " + Words.quote(goal.entity()) + " is a " + Words.quote(model.name())
                    + ", and only a pickup, a weapon or a liftable item can be taken");
        }
    }

    /** Warns of a flag, a wire or a weapon that a placement names, and that its model cannot use. */
    private void checkSettings(Model model, Field placement) {
        FixtureSpec fixture = model.fixture();
        if (!fixture.flag().isEmpty() && !fixture.canBeOn()) {
            FixtureSpec.FLAG
                    .in(placement)
                    .warn("this is never set, as the entity is never on. To wait for a flag, use \"when\".");
        }
        if (!fixture.when().isEmpty()
                && !fixture.needsPower()
                && model.path().points().isEmpty()) {
            FixtureSpec.WHEN
                    .in(placement)
                    .warn("only a gate, a spring, a rolling rock, a glow pad or what has a path waits for this");
        }
        String weapon = model.links().weapon();
        if (!weapon.isEmpty() && !catalog.get(weapon).is(ItemMode.WEAPON)) {
            LinkSpec.WEAPON.in(placement).warn(Words.quote(weapon) + " is no weapon, so it is left out");
        }
    }

    private static void resolve(Field field, String what, String name, Collection<String> names, String list) {
        if (!names.contains(name)) {
            field.warn(Words.unknown(what, name, names) + " If it comes from outside this level, list it in external."
                    + list + ".");
        }
    }
}
