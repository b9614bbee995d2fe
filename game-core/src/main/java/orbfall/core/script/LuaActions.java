package orbfall.core.script;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.SourcedValue;
import orbfall.core.level.Placement;
import orbfall.core.lifecycle.Spawner;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.WorkBudget;
import orbfall.core.model.Action;
import orbfall.core.model.ActionReader;
import orbfall.core.model.ArenaAction;
import orbfall.core.model.Facing;
import orbfall.core.model.FlowAction;
import orbfall.core.model.Kind;
import orbfall.core.model.KnownNames;
import orbfall.core.model.LuaPort;
import orbfall.core.model.Model;
import orbfall.core.model.NameUse;
import orbfall.core.model.ProjectileOverrides;
import orbfall.core.model.SpawnOptions;
import orbfall.core.model.Variable;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads and carries out what a Lua script asks the game to do. Whatever it gets wrong is thrown, as for a file. */
@OnDemand(Part.LUA)
final class LuaActions {
    private static final int MOST_FLAGS = 1000;
    private static final int MOST_HOST_FUNCTIONS = 100;
    private static final int MOST_RESHAPES = 1000;

    /** In characters. */
    private static final int LONGEST_NAME = 64;

    /** The work of making a model for one entity. */
    private static final int NEW_MODEL = 2000;

    private final World world;
    private final Targets targets;
    private final Effects effects;

    /** Degrees by which the repeats round the call turn a spawn action. */
    private final double turn;

    LuaActions(World world, Targets targets, Effects effects, double turn) {
        this.world = world;
        this.targets = targets;
        this.effects = effects;
        this.turn = turn;
    }

    /** An id means one entity, as it does to a host, so that "player" is the first seat's. */
    @Nullable
    Entity find(String target, @Nullable Entity self) {
        targets.isHostCall = true;
        Entity found = targets.find(target, self);
        targets.isHostCall = false;
        return found;
    }

    /** Answers whether it found anything to act on. */
    String perform(String json, @Nullable Entity self) {
        Field field = JsonParser.parse(json, new Problems(""));
        Action action = ActionReader.ofModel(names()).apply(field);
        finishReading(field.problems());
        world.budget.spend(WorkBudget.ACTION);
        if (mayRunScripts(action)) {
            runAfterward(action, self);
            return "true";
        }
        targets.isHostCall = true;
        boolean hasActed = effects.perform(action, self, turn);
        targets.isHostCall = false;
        return hasActed ? "true" : "false";
    }

    /** As a host's {@code spawn}, but the script's entity is its parent. Answers with its id. */
    @Nullable
    String spawn(String json, @Nullable Entity self) {
        Field options = JsonParser.parse(json, new Problems(""));
        KnownNames names = names();
        Model named = world.model(names.model(options.get("spawn")));
        String id = options.get("id").text("");
        if (KnownNames.isReserved(id)) {
            options.get("id").error(KnownNames.RESERVED_ID);
        }
        Facing facing = Placement.FACING.readIfGiven(options);
        SpawnOptions launch = SpawnOptions.read(options);
        Model model = options.hasUnread() ? adapt(named, options, names) : named;
        options.warnUnknown();
        finishReading(options.problems());

        Entity entity = Spawner.launchUnturned(world, world.isStillToCome(id) ? "" : id, model, launch, self);
        if (entity == null) {
            return null;
        } else if (facing == null) {
            entity.body.face(launch.velocity().x(), launch.velocity().z());
        } else {
            entity.body.face(facing.x, facing.z);
        }
        return LuaPort.PLAIN + entity.id;
    }

    /** Says whether it was still there. */
    static boolean steer(Entity entity, double x, double y, double z) {
        if (!entity.isKilled() && !entity.model.body().fixed()) {
            limit(entity.body.velocity.set(x, y, z));
        }
        return !entity.isKilled();
    }

    static boolean setCourse(Entity entity, double x, double y, double z) {
        limit(entity.body.course.set(x, y, z));
        return !entity.isKilled();
    }

    /** The entity gets a model of its own. */
    void setDefense(Entity entity, String json) {
        world.budget.spend(NEW_MODEL);
        Field change = JsonParser.parse("{\"defense\":" + json + "}", new Problems(""));
        Model model = entity.model.extend(entity.model.name(), change, names());
        change.problems().throwErrors();
        entity.model = model;
    }

    private static void limit(Vector3d velocity) {
        if (velocity.length() > SpawnOptions.FASTEST) {
            velocity.normalize(SpawnOptions.FASTEST);
        }
    }

    /** On an item, the five projectile fields are the spawn's: they count only with isProjectile. */
    private Model adapt(Model named, Field options, KnownNames names) {
        world.budget.spend(NEW_MODEL);
        Model model = named.extend(named.name(), options, names);
        return model.kind() == Kind.ITEM
                ? model.withImpact(ProjectileOverrides.of(named.impact()).over(model.impact()))
                : model;
    }

    /** A reading notes the ids that it meets, and the level's own list must not grow in play. */
    private KnownNames names() {
        return world.level.catalog().names.withNoneSpawned();
    }

    /** The interpreter runs one script at a time. */
    private static boolean mayRunScripts(Action action) {
        return action instanceof FlowAction
                || action instanceof Action.If
                || (action instanceof Action.Call call && call.builtIn() == null);
    }

    private void runAfterward(Action action, @Nullable Entity self) {
        if (self == null) {
            world.scripts.ofRoom.add(List.of(action));
        } else {
            world.cue(List.of(action), self);
        }
    }

    /** A file has only so many names, but a script could make up new ones until the save was full. */
    private void finishReading(Problems problems) {
        for (SourcedValue item : problems.tracked()) {
            String obstacle = obstacleTo(item.value(), item.field());
            if (obstacle != null) {
                item.field().error(obstacle);
            }
        }
        problems.throwErrorsAndUnknownFields();
    }

    private @Nullable String obstacleTo(Object value, Field field) {
        String name = field.json().text;
        if (value == NameUse.SETS_FLAG && !world.run.flags.contains(name)) {
            return name.length() > LONGEST_NAME || world.run.flags.size() >= MOST_FLAGS
                    ? "the limit is " + MOST_FLAGS + " flags, each of " + LONGEST_NAME + " characters"
                    : null;
        } else if (value == NameUse.SETS_VARIABLE) {
            return LuaVariables.obstacleTo(world.run.variables, name, Variable.ofNumber(0), /* isOfRun= */ true);
        } else if (value instanceof Action.Call call && isNewToHost(call)) {
            return call.function().length() > LONGEST_NAME || world.run.hostScripts.size() >= MOST_HOST_FUNCTIONS
                    ? "the limit is " + MOST_HOST_FUNCTIONS + " of the host's functions, each of " + LONGEST_NAME
                            + " characters"
                    : null;
        } else if (value instanceof ArenaAction.Reshape && world.reshapeCount() >= MOST_RESHAPES) {
            return "the terrain has been reshaped more often than the limit of " + MOST_RESHAPES + " times";
        }
        return null;
    }

    /** The run lists each of the host's functions that has been called, for its replay. */
    private boolean isNewToHost(Action.Call call) {
        return call.builtIn() == null
                && !world.level.catalog().scripts().containsKey(call.function())
                && !world.run.hostScripts.contains(call.function());
    }
}
