package orbfall.core.script;

import java.util.List;
import orbfall.core.world.WaitingScript;
import orbfall.core.world.World;

/** Counts down the scripts that are waiting, and ends a scene once none of them is in one. */
public final class ScriptTimers {
    private final World world;

    public ScriptTimers(World world) {
        this.world = world;
    }

    public void tick() {
        List<WaitingScript> waiting = world.scripts.waiting;
        int elapsed = world.dialogue.lines.isEmpty() ? 1 : 0;
        int kept = 0;
        for (int i = 0; i < waiting.size(); i++) {
            WaitingScript script = waiting.get(i);
            script.ticksLeft -= elapsed;
            if (script.needsLife && !script.isScene && script.self != null && !script.self.isAlive()) {
                continue;
            }
            if (script.ticksLeft > 0) {
                waiting.set(kept++, script);
            } else {
                world.scripts.woken.add(script);
            }
        }
        while (waiting.size() > kept) {
            waiting.remove(waiting.size() - 1);
        }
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
