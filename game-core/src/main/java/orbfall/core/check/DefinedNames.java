package orbfall.core.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import orbfall.core.json.SourcedValue;
import orbfall.core.json.Words;
import orbfall.core.level.BrawlSpec;
import orbfall.core.level.Content;
import orbfall.core.level.ExternalNames;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.Animation;
import orbfall.core.model.ArenaAction;
import orbfall.core.model.AttackType;
import orbfall.core.model.BuiltInFunction;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.LuaScript;
import orbfall.core.model.Model;
import orbfall.core.model.NameUse;
import orbfall.core.sound.SoundNames;

/** The names that a level may use without a warning: the game's, its own, and those that it declares as external. */
final class DefinedNames {
    Set<String> flags = new LinkedHashSet<>();
    final Set<String> functions = new LinkedHashSet<>(Words.ofAll(BuiltInFunction.values()));
    final Set<String> sounds = new LinkedHashSet<>();
    final Set<String> variables = new LinkedHashSet<>();
    final Set<String> hazards = new LinkedHashSet<>();

    /** The ids that the host gives, or a {@code spawn}. */
    final Set<String> externalEntities = new LinkedHashSet<>();

    /** The animations that some model has. */
    final Set<String> knownAnimations = new LinkedHashSet<>();

    /** Those that something plays: a rule, a model's moves, or another animation's next. */
    final Set<String> animations = new LinkedHashSet<>(Animation.STANDARD);

    /** The packs that hold each of the game's sounds, unless the level declares an external one by that name. */
    final Map<String, Set<String>> packsBySound = new LinkedHashMap<>();

    final Predicate<String> isHostFunction;

    boolean reshapesTerrain;

    /** Of the things that do not outlast a room, those that a game's shared models bring into any. */
    private final List<SourcedValue> everywhere = new ArrayList<>();

    DefinedNames(Content content, Predicate<String> isHostFunction) {
        this.isHostFunction = isHostFunction;
        content.sounds()
                .forEach((pack, names) ->
                        names.forEach(name -> packsBySound.put(name, new LinkedHashSet<>(List.of(pack)))));
        sounds.addAll(packsBySound.keySet());
        for (AttackType type : AttackType.values()) {
            animations.add(type.deathAnimation);
        }
        for (Model model : content.catalog.all()) {
            animations.addAll(model.animations().keySet());
            knownAnimations.addAll(model.animations().keySet());
        }
    }

    /** As {@link #addRoom}, for what a game's rooms share. */
    Set<String> addShared(List<SourcedValue> tracked) {
        for (SourcedValue item : tracked) {
            Object value = item.value();
            if (value instanceof SoundNames own) {
                packsBySound.clear();
                packsBySound.putAll(own.packs());
                sounds.clear();
                sounds.addAll(packsBySound.keySet());
            } else if (value == NameUse.NAMES_ENTITY
                    || value instanceof HazardSpec
                    || value instanceof ArenaAction.Reshape
                    || value instanceof LuaScript) {
                everywhere.add(item);
            }
        }
        return addRoom(tracked);
    }

    /** Adds what one of a game's rooms defines, and returns the flags among that. */
    Set<String> addRoom(List<SourcedValue> tracked) {
        Set<String> known = flags;
        Set<String> own = new LinkedHashSet<>();
        flags = own;
        addAll(tracked);
        known.addAll(own);
        flags = known;
        return own;
    }

    /** Forgets the names that mean nothing outside the room that defines them. */
    void forgetRoom() {
        hazards.clear();
        externalEntities.clear();
        reshapesTerrain = false;
        addAll(everywhere);
    }

    void addAll(List<SourcedValue> tracked) {
        for (SourcedValue item : tracked) {
            Object value = item.value();
            if (value == NameUse.SETS_FLAG) {
                flags.add(item.field().json().text);
            } else if (value == NameUse.PLAYS_ANIMATION) {
                animations.add(item.field().json().text);
            } else if (value == NameUse.DEFINES_ANIMATION) {
                knownAnimations.add(item.field().key());
            } else if (value == NameUse.SETS_VARIABLE) {
                variables.add(item.field().json().text);
            } else if (value == NameUse.NAMES_ENTITY) {
                externalEntities.add(item.field().json().text);
            } else if (value instanceof HazardSpec hazard) {
                hazards.add(hazard.id());
            } else if (value instanceof ArenaAction.Reshape) {
                reshapesTerrain = true;
            } else if (value instanceof LuaScript script) {
                add(script);
            } else if (value instanceof BrawlSpec arena) {
                add(arena);
            } else if (value instanceof ExternalNames external) {
                flags.addAll(external.flags());
                variables.addAll(external.variables());
                functions.addAll(external.functions());
                sounds.addAll(external.sounds());
                external.sounds().forEach(packsBySound::remove);
                externalEntities.addAll(external.entities());
                animations.addAll(external.animations());
            }
        }
    }

    @OnDemand(Part.LUA)
    private void add(LuaScript script) {
        flags.addAll(LuaNames.after("setFlag", script));
        externalEntities.addAll(LuaNames.after("id", script));
        for (String word : List.of("vars", "setVar", "addVar")) {
            variables.addAll(LuaNames.after(word, script));
        }
        animations.addAll(LuaNames.after("animation", script));
        animations.addAll(LuaNames.after("play", script));
        reshapesTerrain |= script.source().contains("terrain");
    }

    private void add(BrawlSpec arena) {
        if (arena.waves() > 0) {
            flags.add(BrawlSpec.MOVES_ON);
        }
        if (arena.isOnCircuit()) {
            variables.add(BrawlSpec.WAVE_NUMBER);
            arena.boons().forEach(boon -> flags.add(boon.flag()));
        }
    }
}
