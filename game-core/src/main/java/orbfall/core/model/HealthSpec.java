package orbfall.core.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Words;
import org.jspecify.annotations.Nullable;

/**
 * How much a model can take, and how it dies.
 *
 * @param healthPerOrb what each of the run's orbs adds to its health as it spawns
 * @param hazardDamage what it loses each time that a hazard takes it
 * @param mercy ticks after a blow in which no other can land
 * @param landingDamage what it loses on landing, after being thrown
 */
public record HealthSpec(
        int points,
        double healthPerOrb,
        int hazardDamage,
        int mercy,
        int landingDamage,
        DeathConfig deathConfig,
        Map<AttackType, Defense> defenses) {
    static final HealthSpec DEFAULT = new HealthSpec(1, 0, 0, 0, 0, DeathConfig.DEFAULT, Map.of());

    HealthSpec read(Field model) {
        return new HealthSpec(
                model.get("health").count(points),
                model.get("healthPerOrb").number(healthPerOrb, 0, 1000),
                model.get("hazardDamage").count(hazardDamage),
                model.get("mercy").count(mercy),
                model.get("landingDamage").count(landingDamage),
                DeathConfig.read(model.get("deathConfig"), deathConfig),
                readDefenses(model.get("defense")));
    }

    public int healthAt(int orbs) {
        return points + (int) (healthPerOrb * orbs);
    }

    public Defense defense(AttackType type) {
        return defenses.getOrDefault(type, Defense.NONE);
    }

    /** The config for dying of an attack type: its defense's, unless that yields to {@code own}. */
    public DeathConfig deathConfigFor(AttackType type, DeathConfig own) {
        DeathConfig special = defense(type).deathConfig();
        return special.yieldsToModel() ? own : special;
    }

    /** Names a way of dying that would leave it down but still in play, if there is one. */
    public @Nullable String deathThatLingers() {
        for (AttackType type : AttackType.values()) {
            DeathConfig config = deathConfigFor(type, deathConfig);
            for (boolean inAir : List.of(false, true)) {
                if (!config.has(DeathFlag.REMOVE_VANISH, inAir) && !config.has(DeathFlag.REMOVE_CORPSE, inAir)) {
                    String half = inAir ? "_air" : "_ground";
                    String owner = defense(type).deathConfig().yieldsToModel() ? "" : "defense." + Words.of(type) + ".";
                    return owner + "deathConfig has neither remove_vanish" + half + " nor remove_corpse" + half;
                }
            }
        }
        return null;
    }

    private Map<AttackType, Defense> readDefenses(Field field) {
        if (!field.isPresent()) {
            return defenses;
        }
        Map<AttackType, Defense> merged = new LinkedHashMap<>(defenses);
        List<AttackType> all = List.of(AttackType.values());
        List<String> types = Words.ofAll(AttackType.values());
        field.members().forEach((name, member) -> {
            int index = types.indexOf(Words.lower(name));
            if (index < 0) {
                member.error(Words.unknown("attack type", name, types));
            } else {
                AttackType type = all.get(index);
                merged.put(type, defense(type).read(member));
            }
        });
        return merged;
    }
}
