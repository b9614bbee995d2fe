package orbfall.core.world;

import orbfall.core.input.Input;
import orbfall.core.level.Exit;
import orbfall.core.level.Level;
import orbfall.core.math.Hasher;
import orbfall.core.model.Action;
import orbfall.core.model.Animation;
import orbfall.core.model.ArenaAction;
import orbfall.core.model.Attack;
import orbfall.core.model.DeathConfig;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.Model;
import org.jspecify.annotations.Nullable;

/** Hashes the values of a {@link StateWalk}. A part of the level counts by what tells it from its like, as its identity is not portable. */
@Derived
final class StateHash {
    private final Hasher hasher = new Hasher();

    private StateHash() {}

    static String of(World world) {
        StateHash hash = new StateHash();
        StateWalk.hash(world, hash);
        return hash.hasher.toHex();
    }

    void addNumber(double value) {
        hasher.add(value);
    }

    void addConstant(@Nullable Object value) {
        hasher.add(value != null);
        if (value != null) {
            add(value);
        }
    }

    private void add(Object value) {
        if (value instanceof String text) {
            hasher.add(text);
        } else if (value instanceof Enum<?> constant) {
            hasher.add(constant);
        } else if (value instanceof Integer number) {
            hasher.add(number.intValue());
        } else if (value instanceof Double number) {
            hasher.add(number.doubleValue());
        } else if (value instanceof Boolean flag) {
            hasher.add(flag.booleanValue());
        } else if (value instanceof Glide glide) {
            hasher.add(glide.from()).add(glide.to()).add(glide.beganAt());
        } else if (value instanceof ArenaAction.Reshape patch) {
            hasher.add(patch.x()).add(patch.z()).add(patch.rows().size());
        } else if (value instanceof Action) {
            // That there is one has been hashed. Two that differ show it in the state as soon as they run.
            return;
        } else if (value instanceof StateWalk.Origin origin) {
            hasher.add(origin.id()).add(origin.start()).add(origin.born());
            add(origin.model());
        } else if (value instanceof Model model) {
            hasher.add(model.name()).add(model.mode());
            add(model.impact());
        } else if (value instanceof Animation animation) {
            hasher.add(animation.name()).add(animation.ticks());
        } else if (value instanceof DeathConfig config) {
            hasher.add(config.bits());
        } else if (value instanceof Attack attack) {
            Attack.OverTime overTime = attack.overTime();
            hasher.add(attack.type()).add(attack.damage());
            if (overTime != null) {
                hasher.add(overTime.damage()).add(overTime.every()).add(overTime.times());
            }
        } else if (value instanceof HazardSpec spec) {
            hasher.add(spec.id()).add(spec.type()).add(spec.box().centre());
        } else if (value instanceof Input input) {
            hasher.add(input.stickX()).add(input.stickZ()).add(input.buttons());
        } else if (value instanceof Dialogue.Line line) {
            hasher.add(line.speaker()).add(line.text());
        } else if (value instanceof Exit exit) {
            hasher.add(exit.to()).add(exit.box().centre());
        } else if (value instanceof Level level) {
            hasher.add(level.id()).add(level.realm());
        } else {
            throw new IllegalArgumentException("this kind of state has no hash");
        }
    }
}
