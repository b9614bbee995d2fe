package orbfall.core.script;

import java.util.List;
import orbfall.core.combat.Damage;
import orbfall.core.death.DeathSequence;
import orbfall.core.death.Revival;
import orbfall.core.event.EventType;
import orbfall.core.json.Json;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.lifecycle.Spawner;
import orbfall.core.math.WorkBudget;
import orbfall.core.model.Action;
import orbfall.core.model.Catalog;
import orbfall.core.model.Condition;
import orbfall.core.model.KillTrigger;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Runs scripts. No action does more than mark entities, so one may kill or spawn anything, its own entity included. */
public final class Interpreter {
    /** Far more than anyone would read. A script that talks on every tick would otherwise fill the memory. */
    private static final int MOST_LINES_WAITING = 10_000;

    private final World world;
    private final Damage damage;
    private final HostScripts host;
    private final BuiltIns builtIns;
    private final SetAction setAction;

    public Interpreter(World world, Damage damage, DeathSequence deaths, HostScripts host) {
        this.world = world;
        this.damage = damage;
        this.host = host;
        builtIns = new BuiltIns(world, damage);
        setAction = new SetAction(world, deaths);
    }

    /** {@code self} is null for a script that belongs to the room. The budget is what ends one that feeds itself. */
    public void run(List<Action> script, @Nullable Entity self) {
        for (int i = 0; i < script.size() && world.hasBudget(); i++) {
            world.budget.spend(WorkBudget.ACTION);
            perform(script.get(i), self);
        }
    }

    /** Carries out one action, and says whether it found anything to act on. */
    public boolean perform(Action action, @Nullable Entity self) {
        if (action instanceof Action.Spawn spawn) {
            return Spawner.launch(world, "", world.model(spawn.model()), spawn.launch(), self) != null;
        } else if (action instanceof Action.Hurt hurt) {
            return hurt(hurt, self);
        } else if (action instanceof Action.Kill kill) {
            return kill(find(kill.target(), self), kill.trigger());
        } else if (action instanceof Action.Revive revive) {
            return revive(find(revive.target(), self), revive.health());
        } else if (action instanceof Action.Change change) {
            return setAction.apply(change, find(change.target(), self));
        } else if (action instanceof Action.Steer steer) {
            return steer(find(steer.target(), self), steer.velocity());
        } else if (action instanceof Action.Give give) {
            Lifecycle.equip(world, give.loadout(), (self == null ? world.firstPlayer().entity : self).position());
        } else if (action instanceof Action.SetFlag set) {
            world.run.setFlag(set.flag(), set.on());
        } else if (action instanceof Action.AddHazard add) {
            world.addHazard(add.hazard());
        } else if (action instanceof Action.Halt halt) {
            world.impose(halt.hold(), halt.ticks());
        } else if (action instanceof Action.Say say) {
            say(say.text(), find(say.speaker(), self == null ? world.firstPlayer().entity : self));
        } else if (action instanceof Action.Talk talk) {
            talk(talk);
        } else if (action instanceof Action.Signal signal) {
            world.emit(EventType.SIGNAL).signal = signal.name();
        } else if (action instanceof Action.Sound sound) {
            world.emit(EventType.SOUND, self == null ? world.firstPlayer().entity : self)
                    .setSound(sound.name(), sound.pack(), sound.channel());
        } else if (action instanceof Action.If branch) {
            run(holds(branch.condition(), self) ? branch.then() : branch.otherwise(), self);
        } else if (action instanceof Action.Call call) {
            call(call, self);
        }
        return true;
    }

    /** A reference to what has been killed finds nothing. */
    private @Nullable Entity find(String target, @Nullable Entity self) {
        Entity found = switch (target) {
            case Action.SELF -> self;
            case Action.PARENT -> self == null ? null : self.links.parent;
            case Action.TARGET -> self == null ? null : targetOf(self);
            default -> world.entities.find(target);
        };
        return found == null || found.isKilled() ? null : found;
    }

    /** One that has been picked up since the attack began is out of reach. */
    private static @Nullable Entity targetOf(Entity self) {
        Entity target = self.ai.target;
        return target != null && target.isLoose() && target.links.thrower == null ? target : null;
    }

    private boolean hurt(Action.Hurt hurt, @Nullable Entity self) {
        Entity victim = find(hurt.target(), self);
        if (victim == null) {
            return false;
        }
        Entity by = find(hurt.fromEntity(), self);
        Vector3dc from = hurt.fromPoint() != null ? hurt.fromPoint() : (by == null ? victim : by).position();
        damage.harm(victim, hurt.attack(), KillTrigger.SCRIPT_DAMAGEENTITY, by, from);
        return true;
    }

    private boolean kill(@Nullable Entity entity, KillTrigger trigger) {
        if (entity != null) {
            Lifecycle.kill(world, entity, trigger);
        }
        return entity != null;
    }

    private static boolean steer(@Nullable Entity entity, Vector3dc velocity) {
        if (entity != null && !entity.model.body().fixed()) {
            entity.body.velocity.set(velocity);
        }
        return entity != null;
    }

    private boolean revive(@Nullable Entity entity, int health) {
        return entity != null && (health > 0 ? Revival.revive(world, entity, health) : Revival.revive(world, entity));
    }

    private void talk(Action.Talk talk) {
        List<Dialogue.Line> waiting = world.dialogue.lines;
        if (waiting.size() >= MOST_LINES_WAITING) {
            world.complain("the limit of " + MOST_LINES_WAITING + " waiting lines was reached; the excess is dropped");
            return;
        }
        talk.lines().forEach(line -> waiting.add(new Dialogue.Line(talk.speaker(), line)));
    }

    private void say(String text, @Nullable Entity speaker) {
        if (speaker == null) {
            return;
        }
        Vector3dc overhead = new Vector3d(0, speaker.body.size.y(), 0);
        Entity speech =
                Lifecycle.spawn(world, "", world.model(Catalog.SPEECH), new Vector3d(overhead).add(speaker.position()));
        if (speech != null) {
            speech.text = text;
            Attachments.attach(speech, speaker, overhead);
        }
    }

    private boolean holds(Condition condition, @Nullable Entity self) {
        int state = self == null || self.death == null ? 0 : self.death.state;
        return condition.isUnderstood()
                && world.run.allows(condition.flag())
                && world.run.orbs.size() >= condition.orbs()
                && (condition.gift() == null || world.run.gifts.contains(condition.gift()))
                && (condition.trigger() == null || (self != null && self.killedBy == condition.trigger()))
                && (state & condition.deathState()) == condition.deathState();
    }

    private void call(Action.Call call, @Nullable Entity self) {
        if (!builtIns.call(call, self)) {
            Json context = Json.object()
                    .put("entity", self == null ? null : self.id)
                    .putWord("trigger", self == null ? null : self.killedBy)
                    .put("args", call.args());
            if (self != null) {
                context.put("at", Json.of(self.position()))
                        .put("course", Json.of(self.body.course))
                        .put("age", world.age - self.born);
            }
            world.budget.spend(WorkBudget.HOST_CALL);
            host.call(world, call.function(), context);
        }
    }
}
