package orbfall.core.script;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.AttackType;
import orbfall.core.model.DeathConfig;
import orbfall.core.model.DeathState;
import orbfall.core.model.LuaPort;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The game's side of the {@link LuaPort}, for one run of one script. */
@OnDemand(Part.LUA)
@Derived
final class LuaServer implements LuaPort {
    record Failure(int line, String cause, boolean isOutOfSteps) {}

    /** The work of a refusal, for each character of its message. Finding what a misspelt name meant is slow. */
    private static final int REFUSAL_WORK = 200;

    private final World world;
    private final LuaActions actions;
    private final LuaVariables variables;

    /** By their numbers. The first is null in a script of the room. */
    private final List<@Nullable Entity> entities = new ArrayList<>();

    private final Map<Entity, Integer> numbers = new LinkedHashMap<>(0);

    /** What was left of the tick's budget when the script last asked for its {@link #WORK}. */
    private int budgetMark;

    private @Nullable Failure failure;

    LuaServer(World world, @Nullable Entity self, LuaActions actions) {
        this.world = world;
        this.actions = actions;
        variables = new LuaVariables(world.run);
        entities.add(self);
        budgetMark = world.budget.left();
    }

    @Nullable
    Failure failure() {
        return failure;
    }

    @Override
    public double number(int request, int entity, double x, double y, double z) {
        return switch (request) {
            case RANDOM -> world.random.next();
            case VARIABLE -> variables.number();
            case SET_VARIABLE -> variables.setNumber(x) ? 1 : 0;
            case WORK -> takeWork();
            default -> numberOf(entity(entity), request, x, y, z);
        };
    }

    private double numberOf(Entity entity, int request, double x, double y, double z) {
        return switch (request) {
            case POSITION -> part(entity.position(), x);
            case COURSE -> part(entity.body.course, x);
            case VELOCITY -> part(entity.body.velocity, x);
            case FACING -> part(entity.body.facing, x);
            case HEALTH -> entity.vitals.health;
            case FULL_HEALTH ->
                entity.isPlayer()
                        ? world.gifts.fullHealth()
                        : entity.model.health().healthAt(world.run.orbs.size());
            case AGE -> world.age - entity.born;
            case AI -> entity.ai.on ? 1 : 0;
            case FRAME -> Math.max(0, entity.playback.frame);
            case STEER -> LuaActions.steer(entity, x, y, z) ? 1 : 0;
            case SET_COURSE -> LuaActions.setCourse(entity, x, y, z) ? 1 : 0;
            default -> throw new IllegalArgumentException("no such request");
        };
    }

    @Override
    public @Nullable String text(int request, int entity, String given) {
        try {
            return answer(request, entity, given);
        } catch (BadFileException e) {
            String errors = String.valueOf(e.getMessage());
            world.budget.spend(REFUSAL_WORK * errors.length());
            String first = Words.split(errors, "\n").get(0);
            return REFUSAL + first.substring(first.indexOf("error: ") + "error: ".length());
        }
    }

    private @Nullable String answer(int request, int entity, String given) {
        return switch (request) {
            case ID -> PLAIN + entity(entity).id;
            case MODEL -> PLAIN + entity(entity).model.name();
            case ANIMATION -> PLAIN + entity(entity).playback.animation.name();
            case TRIGGER -> triggerOf(entity(entity));
            case DEATH_STATE -> deathStateOf(entity(entity));
            case DEATH_CONFIG -> wordsOf(deathConfigOf(entity(entity), given));
            case SET_DEFENSE -> {
                actions.setDefense(entity(entity), given);
                yield null;
            }
            case FIND -> find(given, entities.get(entity));
            case PLAYERS -> listPlayers();
            case ENTITIES -> listEntities(given);
            case SELECT_VARIABLE -> variables.select(ownerOfVariables(entity), given);
            case SET_VARIABLE_TO_JSON -> variables.setJson(given);
            case VARIABLE_NAMES -> variables.names(ownerOfVariables(entity));
            case FLAG -> world.run.flags.contains(given) ? "true" : null;
            case PERFORM -> actions.perform(given, entities.get(SELF));
            case SPAWN -> actions.spawn(given, entities.get(SELF));
            case FAIL, EXHAUST -> {
                failure = new Failure(entity, given, request == EXHAUST);
                yield null;
            }
            default -> throw new IllegalArgumentException("no such request");
        };
    }

    private Entity entity(int number) {
        return requireNonNull(entities.get(number));
    }

    private @Nullable Entity ownerOfVariables(int number) {
        return number == RUN ? null : entity(number);
    }

    @SuppressWarnings("ReferenceEquality") // Entities are told apart by identity.
    private int numberFor(Entity entity) {
        if (entity == entities.get(SELF)) {
            return SELF;
        }
        int number = numbers.getOrDefault(entity, entities.size());
        if (number == entities.size()) {
            numbers.put(entity, number);
            entities.add(entity);
        }
        return number;
    }

    private int takeWork() {
        int work = budgetMark - world.budget.left();
        budgetMark = world.budget.left();
        return work / LuaCalls.WORK_PER_STEP;
    }

    private @Nullable String find(String target, @Nullable Entity from) {
        Entity found = actions.find(target, from);
        return found == null ? null : Integer.toString(numberFor(found));
    }

    private String listPlayers() {
        Json list = Json.list();
        for (Player player : world.players) {
            list.add(Json.of(numberFor(player.entity)));
        }
        return list.toString();
    }

    private String listEntities(String model) {
        world.budget.spend(world.entities.size());
        Json list = Json.list();
        for (Entity entity : world.entities.all()) {
            if (!entity.isKilled() && (model.isEmpty() || entity.model.name().equals(model))) {
                list.add(Json.of(numberFor(entity)));
            }
        }
        return list.toString();
    }

    private static double part(Vector3dc vector, double axis) {
        return axis == 0 ? vector.x() : axis == 1 ? vector.y() : vector.z();
    }

    private static @Nullable String triggerOf(Entity entity) {
        return entity.killedBy == null ? null : PLAIN + Words.of(entity.killedBy);
    }

    private static String deathStateOf(Entity entity) {
        Json words = Json.list();
        for (DeathState state : DeathState.values()) {
            if (entity.death != null && entity.death.is(state)) {
                words.add(Json.of(Words.of(state)));
            }
        }
        return words.toString();
    }

    private static DeathConfig deathConfigOf(Entity entity, String attackType) {
        for (AttackType type : AttackType.values()) {
            if (Words.of(type).equals(attackType)) {
                return entity.model.health().defense(type).deathConfig();
            }
        }
        return entity.vitals.deathConfig;
    }

    private static String wordsOf(DeathConfig config) {
        Json words = Json.list();
        DeathConfig.vocabulary().forEach((word, bits) -> {
            if (Integer.bitCount(bits) == 1 && (config.bits() & bits) != 0) {
                words.add(Json.of(word));
            }
        });
        return words.toString();
    }
}
