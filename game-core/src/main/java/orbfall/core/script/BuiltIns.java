package orbfall.core.script;

import orbfall.core.combat.Damage;
import orbfall.core.combat.SmartBomb;
import orbfall.core.death.Revival;
import orbfall.core.item.Carrying;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.lifecycle.Spawner;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.Action;
import orbfall.core.model.BuiltInFunction;
import orbfall.core.model.SpawnOptions;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Carries out each {@link BuiltInFunction}. */
final class BuiltIns {

    private final World world;
    private final Targets targets;
    private final Damage damage;
    private final FlightPatterns flights;

    BuiltIns(World world, Targets targets, Damage damage) {
        this.targets = targets;
        this.world = world;
        this.damage = damage;
        flights = new FlightPatterns(world);
    }

    /** Says whether there is a function of that name. One that needs an entity does nothing in a script of the room. */
    boolean call(Action.Call call, @Nullable Entity self) {
        BuiltInFunction function = call.builtIn();
        if (function == BuiltInFunction.SMART_BOMB) {
            SmartBomb.detonate(world, damage, targets.playerNear(self));
        } else if (function == BuiltInFunction.END_RUN) {
            Json ending = call.args().member(BuiltInFunction.ENDING);
            RunEnd.reach(world, ending.type == Json.Type.TEXT ? ending.text : "");
        } else if (function != null && self != null && !self.isKilled() && self.links.thrower == null) {
            // One with a thrower is a shot that the shield has turned, which has left its pattern.
            callOn(self, function, call.args());
        }
        return function != null;
    }

    private void callOn(Entity self, BuiltInFunction function, Json args) {
        switch (function) {
            case ARC -> flights.arc(self, args);
            case HOMING -> flights.home(self, args);
            case WAVE -> flights.wave(self, args);
            case ORBIT -> flights.orbit(self, args);
            case MUSTER -> muster(self, args);
            case THROW -> Carrying.hurl(self, Carrying.LONGEST_THROW);
            case SMART_BOMB, END_RUN -> throw new IllegalArgumentException(function.name());
        }
    }

    /** Raises its fallen summons, and calls one more of a {@code model} if it has fewer than {@code count}. */
    @OnDemand(Part.REST)
    private void muster(Entity self, Json args) {
        world.budget.spend(self.links.children.size());
        int mustered = 0;
        for (Entity child : self.links.children) {
            if (child.links.isSummon && !child.isKilled()) {
                mustered++;
                if (child.isLoose() && child.links.thrower == null) {
                    Revival.revive(world, child);
                }
            }
        }
        String model = args.member(BuiltInFunction.MODEL).text;
        if (!world.level.catalog().names.models().contains(model)) {
            world.complain("muster needs a model, but " + Words.quote(model) + " is none");
        } else if (mustered < BuiltInFunction.Argument.COUNT.in(args)) {
            Spawner.launch(
                    world,
                    "",
                    world.model(model),
                    new SpawnOptions(
                            null,
                            new Vector3d(1.5, 0, 0),
                            new Vector3d(),
                            SpawnOptions.OWN_LIFETIME,
                            true,
                            false,
                            null),
                    self);
        }
    }
}
