package orbfall.core.script;

import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.LuaScript;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Runs a Lua script within the tick's budget, and reports it if it fails. */
final class LuaCalls {
    /** The work that one of Lua's steps counts as. */
    static final int WORK_PER_STEP = 4;

    /** Lua's steps in a call. */
    private static final int MOST_STEPS = 500_000;

    /** For a script that has run out of them before, which may be in an endless loop on every tick. */
    private static final int MOST_STEPS_AFTER_OVERRUN = 5_000;

    /** In characters. */
    private static final int LONGEST_ARGUMENTS = 100_000;

    /** The work of starting a script. */
    private static final int START = 100;

    private LuaCalls() {}

    /** {@code self} is null in a script of the room. */
    @OnDemand(Part.LUA)
    static void run(World world, LuaScript script, Json args, @Nullable Entity self, LuaActions actions) {
        String arguments = args.type == Json.Type.NULL ? "{}" : args.toString();
        world.budget.spend(START + WORK_PER_STEP * Math.min(arguments.length(), MOST_STEPS));
        if (arguments.length() > LONGEST_ARGUMENTS) {
            report(world, script, ": its args are longer than the limit of " + LONGEST_ARGUMENTS + " characters");
            return;
        }
        int limit = world.scripts.overruns.contains(script.name()) ? MOST_STEPS_AFTER_OVERRUN : MOST_STEPS;
        int allowed = Math.min(limit, world.budget.left() / WORK_PER_STEP);

        LuaServer server = new LuaServer(world, self, actions);
        int used = script.program().run(server, arguments, allowed, world.run.tick, self != null);
        world.budget.spend(WORK_PER_STEP * used);

        LuaServer.Failure failure = server.failure();
        if (failure == null) {
            return;
        }
        String place = " at line " + failure.line() + (script.file().isEmpty() ? "" : " of " + script.file());
        if (!failure.isOutOfSteps()) {
            report(world, script, place + ": " + failure.cause());
        } else if (allowed == limit) {
            world.scripts.overruns.add(script.name());
            report(world, script, place + ": it passed the limit of " + limit + " steps");
        } else {
            // The tick ran out, and not this script, which may only have been the last of thousands.
            world.hasBudget();
        }
    }

    /** Only its first error in a visit: the next may differ in nothing but a number. */
    private static void report(World world, LuaScript script, String detail) {
        String subject = "the script " + Words.quote(script.name()) + " failed";
        world.complainOf(subject, subject + detail);
    }
}
