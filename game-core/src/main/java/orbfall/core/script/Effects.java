package orbfall.core.script;

import orbfall.core.combat.Damage;
import orbfall.core.death.DeathSequence;
import orbfall.core.death.Revival;
import orbfall.core.event.EventType;
import orbfall.core.json.Json;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.lifecycle.Spawner;
import orbfall.core.math.WorkBudget;
import orbfall.core.model.Action;
import orbfall.core.model.ActorAction;
import orbfall.core.model.ArenaAction;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.LuaScript;
import orbfall.core.model.RunAction;
import orbfall.core.model.StageAction;
import orbfall.core.model.Variable;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Carries out single actions. None does more than mark entities, so one may kill or spawn anything, its own entity too. */
final class Effects {
    private final World world;
    private final Targets targets;
    private final Damage damage;
    private final ScriptHost host;
    private final BuiltIns builtIns;
    private final SetAction setAction;
    private final StageActions stage;
    private final ActorActions actors;

    Effects(World world, Targets targets, Damage damage, DeathSequence deaths, ScriptHost host) {
        this.world = world;
        this.targets = targets;
        this.damage = damage;
        this.host = host;
        builtIns = new BuiltIns(world, targets, damage);
        setAction = new SetAction(world, deaths);
        stage = new StageActions(world, targets);
        actors = new ActorActions(world, targets);
    }

    /** Says whether it found anything to act on. A spawn is turned by {@code turn} degrees. */
    boolean perform(Action action, @Nullable Entity self, double turn) {
        if (action instanceof Action.Spawn spawn) {
            return spawn(spawn, self, turn);
        } else if (action instanceof Action.Hurt hurt) {
            return hurt(hurt, self);
        } else if (action instanceof Action.Kill kill) {
            return kill(targets.find(kill.target(), self), kill.trigger());
        } else if (action instanceof Action.Revive revive) {
            return revive(targets.find(revive.target(), self), revive.health());
        } else if (action instanceof Action.Change change) {
            return setAction.apply(change, targets.find(change.target(), self));
        } else if (action instanceof Action.Steer steer) {
            return steer(targets.find(steer.target(), self), steer.velocity());
        } else if (action instanceof Action.Give give) {
            Lifecycle.equip(world, give.loadout(), (self == null ? world.players.acting().entity : self).position());
        } else if (action instanceof Action.SetFlag set) {
            world.run.setFlag(set.flag(), set.on());
            noteActor(self);
        } else if (action instanceof Action.AddHazard add) {
            world.addHazard(add.hazard());
        } else if (action instanceof Action.Halt halt) {
            world.impose(halt.hold(), halt.ticks());
        } else if (action instanceof Action.Say say) {
            stage.say(say, self);
        } else if (action instanceof Action.Talk talk) {
            stage.talk(talk);
        } else if (action instanceof Action.Ask ask) {
            stage.ask(ask, self);
        } else if (action instanceof Action.Signal signal) {
            world.emit(EventType.SIGNAL).signal = signal.name();
        } else if (action instanceof Action.Sound sound) {
            world.emit(EventType.SOUND, self == null ? world.players.acting().entity : self)
                    .setSound(sound.name(), sound.pack(), sound.channel());
        } else if (action instanceof Action.Call call) {
            call(call, self, turn);
        } else if (action instanceof StageAction direction) {
            stage.perform(direction, self);
        } else if (action instanceof ActorAction direction) {
            actors.perform(direction, self);
        } else if (action instanceof ArenaAction change) {
            ArenaActions.perform(world, change);
        } else if (action instanceof RunAction change) {
            changeRun(change, world.run);
            noteActor(self);
        }
        return true;
    }

    private boolean spawn(Action.Spawn spawn, @Nullable Entity self, double turn) {
        String id = world.isStillToCome(spawn.id()) ? "" : spawn.id();
        Entity entity = Spawner.launch(world, id, world.model(spawn.model()), spawn.launch(), self, turn);
        if (entity != null && spawn.facing() != null) {
            entity.body.face(spawn.facing().x, spawn.facing().z);
        }
        return entity != null;
    }

    /** An entity's script reaches the room's through a flag or a variable, and both must mean the same player. */
    private void noteActor(@Nullable Entity self) {
        Player player = self == null ? null : targets.playerNear(self).player;
        if (player != null) {
            world.players.actingSeat = player.seat;
        }
    }

    private static void changeRun(RunAction change, Run run) {
        if (change instanceof RunAction.SetVar set) {
            run.setVariable(set.name(), set.value());
        } else if (change instanceof RunAction.AddVar add) {
            run.setVariable(
                    add.name(), Variable.ofNumber(Variable.toNumber(run.variables.get(add.name())) + add.amount()));
        } else if (change instanceof RunAction.Pay pay) {
            run.coins = Math.max(0, run.coins - pay.coins());
        }
    }

    private boolean hurt(Action.Hurt hurt, @Nullable Entity self) {
        Entity victim = targets.find(hurt.target(), self);
        if (victim == null) {
            return false;
        }
        Entity by = targets.find(hurt.fromEntity(), self);
        Vector3dc from = hurt.fromPoint() != null ? hurt.fromPoint() : (by == null ? victim : by).position();
        damage.harm(victim, hurt.attack(), KillTrigger.SCRIPT_DAMAGEENTITY, by, from);
        return true;
    }

    private boolean kill(@Nullable Entity entity, KillTrigger trigger) {
        if (entity != null) {
            world.markChanged(entity);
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

    private void call(Action.Call call, @Nullable Entity self, double turn) {
        LuaScript script = world.level.catalog().scripts().get(call.function());
        if (script != null) {
            LuaCalls.run(world, script, call.args(), self, new LuaActions(world, targets, this, turn));
        } else if (!builtIns.call(call, self)) {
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
            world.run.hostScripts.add(call.function());
            String failure = host.run(call.function(), context);
            if (failure != null) {
                world.complain(failure);
            }
        }
    }
}
