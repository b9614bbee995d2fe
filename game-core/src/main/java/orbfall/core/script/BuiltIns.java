package orbfall.core.script;

import orbfall.core.combat.Damage;
import orbfall.core.combat.SmartBomb;
import orbfall.core.death.Revival;
import orbfall.core.event.EventType;
import orbfall.core.item.Carrying;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.lifecycle.Spawns;
import orbfall.core.model.Action;
import orbfall.core.model.SpawnOptions;
import orbfall.core.world.Ending;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The functions that any level can {@code call}. */
final class BuiltIns {
    private static final int MOST_MUSTERED = 100;

    private final World world;
    private final Damage damage;
    private final Flights flights;

    BuiltIns(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
        flights = new Flights(world);
    }

    /** Says whether there is a function of that name. One that needs an entity does nothing in a script of the room. */
    boolean call(Action.Call call, @Nullable Entity self) {
        switch (call.function()) {
            case "smart_bomb" -> SmartBomb.detonate(world, damage);
            case "end_run" -> endRun();
            case "throw", "arc", "homing", "wave", "orbit", "muster" -> {
                // A shot that the shield has turned has left its pattern.
                if (self != null && !self.isKilled() && self.links.thrower == null) {
                    callOn(self, call);
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void callOn(Entity self, Action.Call call) {
        switch (call.function()) {
            case "arc" -> flights.arc(self, call.args());
            case "homing" -> flights.home(self, call.args());
            case "wave" -> flights.wave(self, call.args());
            case "orbit" -> flights.orbit(self, call.args());
            case "muster" -> muster(self, call.args());
            case "throw" -> Carrying.hurl(self, Carrying.LONGEST_THROW);
            default -> throw new IllegalArgumentException(call.function());
        }
    }

    /** Raises its fallen summons, and calls one more of a {@code model} if it has fewer than {@code count}. */
    private void muster(Entity self, Json args) {
        int mustered = 0;
        for (Entity child : self.links.children) {
            if (child.links.isSummon && !child.isKilled()) {
                mustered++;
                if (child.isLoose() && child.links.thrower == null) {
                    Revival.revive(world, child);
                }
            }
        }
        String model = args.member("model").text;
        if (!world.level.catalog().names.models().contains(model)) {
            world.complain("muster needs a model, but " + Words.quote(model) + " is none");
        } else if (mustered < args.number("count", 1, 0, MOST_MUSTERED)) {
            Spawns.launch(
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

    private void endRun() {
        if (world.progress.ending == null) {
            world.progress.ending = Ending.of(world.run);
            world.emit(EventType.ENDING, world.player).name = Words.of(world.progress.ending);
        }
    }
}
