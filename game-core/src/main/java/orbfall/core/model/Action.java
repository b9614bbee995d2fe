package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Json;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One step of a script. A {@code target} is an entity's id, or one of the three names here. */
public sealed interface Action {
    /** The entity whose script it is. */
    String SELF = "@self";

    /** The entity that spawned it. */
    String PARENT = "@parent";

    /** What its last attack was meant for. */
    String TARGET = "@target";

    record Spawn(String model, SpawnOptions launch) implements Action {}

    /** The blow comes from the entity {@code fromEntity}, or else from {@code fromPoint}, or else from the front. */
    record Hurt(
            String target,
            Attack attack,
            String fromEntity,
            @Nullable Vector3dc fromPoint) implements Action {}

    record Kill(String target, KillTrigger trigger) implements Action {}

    /** A health of 0 stands for the model's. */
    record Revive(String target, int health) implements Action {}

    /** Each null is left as it is. */
    record Change(
            String target,
            @Nullable Integer health,
            @Nullable Boolean ai,
            @Nullable Integer deathState,
            @Nullable DeathConfig deathConfig)
            implements Action {}

    /** Sets the velocity for the next tick. Only a host does this. */
    record Steer(String target, Vector3dc velocity) implements Action {}

    record Give(Loadout loadout) implements Action {}

    record SetFlag(String flag, boolean on) implements Action {}

    record AddHazard(HazardSpec hazard) implements Action {}

    /** Begins a hold, or with null ends one. */
    record Halt(@Nullable Hold hold, int ticks) implements Action {}

    record Say(String text, String speaker) implements Action {}

    /** Lines for the dialogue box. */
    record Talk(List<String> lines, String speaker) implements Action {}

    record Signal(String name) implements Action {}

    record Sound(String name, String pack, int channel) implements Action {}

    /** Holds if all that it names holds: the flag, the kill's trigger, the death state's bits, the orb count, the gift. */
    record If(
            String flag,
            @Nullable KillTrigger trigger,
            int deathState,
            int orbs,
            @Nullable Gift gift,
            List<Action> then,
            List<Action> otherwise)
            implements Action {
        /** Always runs {@code otherwise}, as it must when the condition has a field that the game does not know. */
        If neverHolding() {
            return new If("", null, 0, 0, null, otherwise, List.of());
        }
    }

    /** With no {@code builtIn}, the function is the host's. */
    record Call(String function, @Nullable BuiltInFunction builtIn, Json args) implements Action {}
}
