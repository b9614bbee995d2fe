package orbfall.core.script;

import java.util.List;
import java.util.function.Predicate;
import orbfall.core.math.Lists;
import orbfall.core.world.WaitingScript;
import orbfall.core.world.World;

/** Counts down the scripts that are waiting, and ends a scene once none of them is in one. */
public final class ScriptTimers {
    private final World world;
    private final Predicate<WaitingScript> waitsOn = this::waitsOn;

    public ScriptTimers(World world) {
        this.world = world;
    }

    public void tick() {
        Lists.keepIf(world.scripts.waiting, waitsOn);
    }

    private boolean waitsOn(WaitingScript script) {
        script.ticksLeft -= world.dialogue.lines.isEmpty() ? 1 : 0;
        if (script.needsLife && !script.isScene && script.self != null && !script.self.isAlive()) {
            return false;
        }
        if (script.ticksLeft <= 0) {
            world.scripts.woken.add(script);
        }
        return script.ticksLeft > 0;
    }

    /** Call once a tick's scripts have run. A scene lasts only while its script waits, so nothing can leave one on. */
    public static void endFinishedScene(World world) {
        if (!world.staging.isScene) {
            return;
        }
        List<WaitingScript> waiting = world.scripts.waiting;
        for (int i = 0; i < waiting.size(); i++) {
            if (waiting.get(i).isScene) {
                return;
            }
        }
        world.staging.endScene();
    }
}
