package orbfall.core.session;

import java.util.function.Supplier;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Facing;
import orbfall.core.level.Ids;
import orbfall.core.lifecycle.Spawns;
import orbfall.core.model.Action;
import orbfall.core.model.ActionReader;
import orbfall.core.model.Catalog;
import orbfall.core.model.Launch;
import orbfall.core.model.Model;
import orbfall.core.model.Shapes;
import orbfall.core.run.Adventure;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Reads what a host asks of the game. Live calls and replayed ones are the same JSON, and take the same path. */
final class HostCall {
    private enum Name {
        RESTART,
        SPAWN,
        DAMAGE,
        KILL,
        REVIVE
    }

    private HostCall() {}

    /** Throws if anything is wrong with the call. Otherwise returns its effect, which gives the host's answer. */
    static Supplier<Json> read(Json json, Adventure adventure) {
        Problems problems = new Problems(json.member("call").text);
        Field call = Field.root(json, problems);
        Supplier<Json> effect = switch (call.require("call").choice(Name.values(), Name.RESTART)) {
            case RESTART -> restart(adventure);
            case SPAWN -> spawn(call, adventure.world());
            case DAMAGE -> perform(damage(call), adventure);
            case KILL -> perform(ActionReader.kill(id(call), call.get("trigger")), adventure);
            case REVIVE -> perform(ActionReader.revive(id(call), call.get("health")), adventure);
        };
        problems.throwErrorsAndWarnings();
        return effect;
    }

    private static String id(Field call) {
        return call.require("id").text("");
    }

    private static Supplier<Json> restart(Adventure adventure) {
        return () -> {
            adventure.restartRoom();
            return Json.nothing();
        };
    }

    private static Supplier<Json> perform(Action action, Adventure adventure) {
        return () -> Json.of(adventure.simulation().scripts.perform(action, null));
    }

    private static Action damage(Field call) {
        Field options = call.get("options");
        Action hurt = ActionReader.hurt(id(call), call.require("amount").count(0), options, from -> from.text(""));
        options.warnUnknown();
        return hurt;
    }

    private static Supplier<Json> spawn(Field call, World world) {
        Catalog catalog = world.level.catalog();
        Model named = catalog.get(catalog.names.model(call.require("model")));
        Vector3dc at = Shapes.point(call.require("at"));
        Field options = call.get("options");
        Field idField = options.get("id");
        String id = new Ids("entity").claim(idField);
        if (world.entities.find(id) != null) {
            idField.error("another entity already has the id " + Words.quote(id));
        }
        Facing facing = options.get("facing").choice(Facing.values(), Facing.EAST);
        Launch launch = Launch.read(options).from(at);
        Model model = options.hasUnread() ? named.extend(named.name(), options, catalog.names) : named;
        options.warnUnknown();
        return () -> {
            Entity entity = Spawns.launch(world, id, model, launch, null);
            if (entity == null) {
                return Json.nothing();
            }
            entity.body.face(facing.x, facing.z);
            return Json.of(entity.id);
        };
    }
}
