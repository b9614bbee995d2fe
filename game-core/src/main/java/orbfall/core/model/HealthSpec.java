package orbfall.core.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.Words;
import org.jspecify.annotations.Nullable;

/** How much a model can take, and how it dies. */
public record HealthSpec(
        int points,
        double healthPerOrb,
        int hazardDamage,
        int mercy,
        int landingDamage,
        DeathConfig deathConfig,
        Map<AttackType, Defense> defenses) {
    @Description("The damage that it can take. For a weapon, the blows that it lasts.")
    static final IntegerProperty HEALTH = Property.count("health", 1);

    @Description("What each of the run's orbs adds to its health as it spawns.")
    static final NumberProperty HEALTH_PER_ORB = Property.number("healthPerOrb", 0, 0, 1000);

    @Description("What it loses, whatever its defenses, each time that a hazard takes it.")
    static final IntegerProperty HAZARD_DAMAGE = Property.count("hazardDamage", 0);

    @Description("Ticks after a blow in which no other lands.")
    static final IntegerProperty MERCY = Property.count("mercy", 0);

    @Description("What it loses on landing, after being thrown.")
    static final IntegerProperty LANDING_DAMAGE = Property.count("landingDamage", 0);

    @Description(
            value = "How it dies. Write both the `_ground` and the `_air` half.",
            byDefault = "`default`",
            see = "deaths.md#the-death-sequence")
    static final Property<DeathConfig> DEATH_CONFIG = Property.of("deathConfig");

    @Description(value = "How it takes each type of attack.", see = "deaths.md#defense")
    static final Property<Map<AttackType, Defense>> DEFENSE = Property.of("defense");

    static final HealthSpec DEFAULT = new HealthSpec(
            HEALTH.fallback,
            HEALTH_PER_ORB.fallback,
            HAZARD_DAMAGE.fallback,
            MERCY.fallback,
            LANDING_DAMAGE.fallback,
            DeathConfig.DEFAULT,
            Map.of());

    HealthSpec read(Field model) {
        return new HealthSpec(
                HEALTH.read(model, points),
                HEALTH_PER_ORB.read(model, healthPerOrb),
                HAZARD_DAMAGE.read(model, hazardDamage),
                MERCY.read(model, mercy),
                LANDING_DAMAGE.read(model, landingDamage),
                DeathConfig.read(DEATH_CONFIG.in(model), deathConfig),
                readDefenses(DEFENSE.in(model)));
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
