package orbfall.core.session;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import orbfall.core.control.DialogueControl;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.IdRegistry;
import orbfall.core.level.Placement;
import orbfall.core.lifecycle.Spawner;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.Action;
import orbfall.core.model.Catalog;
import orbfall.core.model.Facing;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.Hold;
import orbfall.core.model.Kind;
import orbfall.core.model.KnownNames;
import orbfall.core.model.Model;
import orbfall.core.model.ProjectileOverrides;
import orbfall.core.model.ShapeReader;
import orbfall.core.model.SpawnOptions;
import orbfall.core.run.Adventure;
import orbfall.core.run.RunFile;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.PlayerList;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Reads what a host asks of the game. Live calls and replayed ones are the same JSON, and take the same path. */
final class HostCall {
    private enum Name {
        RESTART,
        SPAWN,
        DAMAGE,
        KILL,
        REVIVE,
        ADD_HAZARD,
        SET_FLAG,
        HOLD,
        STEER,
        RETURN_TO_HUB,
        ADOPT,
        CATCH_UP,
        ASSIST,
        CHOOSE,
        JOIN,
        LEAVE
    }

    private HostCall() {}

    /** Throws if anything is wrong with the call. Otherwise returns its effect, which gives the host's answer. */
    static Supplier<Json> read(Json json, Adventure adventure) {
        Problems problems = new Problems(json.member("call").text);
        Field call = Field.root(json, problems);
        Supplier<Json> effect = switch (call.require("call").choice(Name.values(), Name.RESTART)) {
            case RESTART -> answerless(adventure::restartRoom);
            case RETURN_TO_HUB -> answerless(adventure::returnToHub);
            case ADOPT -> adopt(call, adventure.world());
            case CATCH_UP -> catchUp(readRun(call), adventure.world());
            case ASSIST -> assist(call, adventure.run);
            case CHOOSE -> choose(call.require("index").count(0), adventure.world());
            case JOIN -> join(call.require("id"), adventure);
            case LEAVE -> leave(call.require("id"), adventure);
            case STEER -> steer(call, adventure);
            case SPAWN -> spawn(call, adventure.world());
            case DAMAGE -> perform(damage(call), adventure);
            case KILL -> perform(Action.Kill.read(id(call), call), adventure);
            case REVIVE -> perform(Action.Revive.read(id(call), call), adventure);
            case ADD_HAZARD -> addHazard(call.require("hazard"), adventure.world());
            case SET_FLAG ->
                perform(
                        new Action.SetFlag(
                                call.require("name").text(""), call.get("on").flag(true)),
                        adventure);
            case HOLD -> perform(hold(call.get("kind")), adventure);
        };
        problems.throwErrorsAndUnknownFields();
        return effect;
    }

    private static String id(Field call) {
        return call.require("id").text("");
    }

    private static Supplier<Json> answerless(Runnable effect) {
        return () -> {
            effect.run();
            return Json.nothing();
        };
    }

    private static Supplier<Json> perform(Action action, Adventure adventure) {
        return () -> Json.of(adventure.simulation().scripts.perform(action));
    }

    @OnDemand(Part.REST)
    private static Supplier<Json> steer(Field call, Adventure adventure) {
        return perform(new Action.Steer(id(call), SpawnOptions.readVelocity(call.require("velocity"))), adventure);
    }

    @OnDemand(Part.REST)
    private static Action damage(Field call) {
        Field options = call.get("options");
        Action hurt = Action.Hurt.read(id(call), call.require("amount").count(0), options, from -> from.text(""));
        options.warnUnknown();
        return hurt;
    }

    @OnDemand(Part.REST)
    private static Supplier<Json> spawn(Field call, World world) {
        Catalog catalog = world.level.catalog();
        Model named = catalog.get(catalog.names.model(call.require("model")));
        Vector3dc at = ShapeReader.point(call.require("at"));
        Field options = call.get("options");
        Field idField = options.get("id");
        String id = new IdRegistry("entity").claim(idField);
        if (!id.isEmpty() && (world.findNearOrFar(id) != null || world.isStillToCome(id))) {
            idField.error("another entity already has the id " + Words.quote(id));
        }
        Facing facing = Placement.FACING.read(options);
        SpawnOptions launch = SpawnOptions.read(options).from(at);
        Model placed = options.hasUnread() ? named.extend(named.name(), options, catalog.names) : named;
        // On an item, the five projectile fields are the spawn event's: they count only with isProjectile.
        Model model = placed.kind() == Kind.ITEM
                ? placed.withImpact(ProjectileOverrides.of(named.impact()).over(placed.impact()))
                : placed;
        options.warnUnknown();
        return () -> {
            Entity entity = Spawner.launch(world, id, model, launch, null);
            if (entity == null) {
                return Json.nothing();
            }
            entity.body.face(facing.x, facing.z);
            return Json.of(entity.id);
        };
    }

    private static Supplier<Json> assist(Field call, Run run) {
        boolean noDamage = call.require("noDamage").flag(false);
        boolean slowed = call.get("slowed").flag(false);
        boolean rewinds = call.get("rewind").flag(false);
        return answerless(() -> {
            run.rewinds = rewinds;
            run.unharmed = noDamage;
            run.slowed = slowed;
        });
    }

    private static Supplier<Json> choose(int index, World world) {
        return () -> Json.of(new DialogueControl(world).choose(index));
    }

    private static int seatOf(Field id) {
        int seat = Player.IDS.indexOf(id.text(""));
        if (seat < 0) {
            throw id.fatal(
                    "expected one of " + String.join(", ", Player.IDS) + ", but found " + Words.quote(id.text("")));
        }
        return seat;
    }

    private static Supplier<Json> join(Field id, Adventure adventure) {
        int seat = seatOf(id);
        return () -> Json.of(adventure.join(seat));
    }

    private static Supplier<Json> leave(Field id, Adventure adventure) {
        PlayerList players = adventure.world().players;
        Player player = players.inSeat(seatOf(id));
        if (player == null) {
            throw id.fatal(Words.quote(id.text("")) + " is not playing");
        } else if (players.size() == 1) {
            throw id.fatal("the last player cannot leave");
        }
        return answerless(() -> adventure.leave(player));
    }

    /** A host's hold lasts until the host ends it. */
    private static Action hold(Field kind) {
        return new Action.Halt(kind.isPresent() ? kind.choice(Hold.values(), Hold.PAUSE) : null, 0);
    }

    @OnDemand(Part.REST)
    private static Supplier<Json> addHazard(Field field, World world) {
        Field idField = field.get("id");
        String id = new IdRegistry("hazard").claim(idField);
        if (world.hazards.find(id) != null) {
            idField.error("another hazard already has the id " + Words.quote(id));
        }
        KnownNames placed = world.level.catalog().names;
        Set<String> entities = new LinkedHashSet<>(placed.entities());
        world.entities.all().forEach(entity -> entities.add(entity.id));
        HazardSpec spec = HazardSpec.read(
                field,
                id,
                new KnownNames(placed.models(), placed.assets(), entities, placed.defined(), placed.story()));
        return () -> {
            Hazard hazard = world.addHazard(spec);
            return Json.of(hazard == null ? null : hazard.id);
        };
    }

    /** Orbs that another tab has found. It is a call so that a replay has it too. */
    private static Supplier<Json> adopt(Field call, World world) {
        Run other = readRun(call);
        List<Integer> record = RunFile.readIds(call.require("record"));
        return answerless(() -> {
            other.gifts.forEach(world.gifts::grant);
            world.run.takeOrbsOf(other);
            world.run.orbsEver.addAll(record);
        });
    }

    /** Another tab's progress in this room. No flag is cleared, as that could shut a gate behind the player. */
    private static Supplier<Json> catchUp(Run other, World world) {
        return answerless(() -> {
            Run run = world.run;
            other.gifts.forEach(world.gifts::grant);
            run.takeOrbsOf(other);
            run.takeFindsOf(other);
            run.flags.addAll(other.flags);
            other.variables.forEach(run::setVariable);
            run.coins = other.coins;
            run.lives = other.lives;
        });
    }

    private static Run readRun(Field call) {
        return RunFile.read(call.require("run"));
    }
}
