package orbfall.core.lifecycle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.LinkSpec;
import orbfall.core.model.SpawnOptions;
import orbfall.core.physics.Attachments;
import orbfall.core.world.AnimationState;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** What one entity's coming, going or animation means for those tied to it. */
public final class LinkedEntities {
    private final World world;

    /** The entities by their model's name, from the first arrival that overrides others until the tick has settled. */
    private final Map<String, List<Entity>> byModel = new LinkedHashMap<>();

    public LinkedEntities(World world) {
        this.world = world;
    }

    /** Call as an entity is admitted, before it joins the list. */
    public void welcome(Entity entity) {
        if (entity.model.lifetime().spawnOverride()) {
            killEarlier(entity.model.name());
        }
        if (!byModel.isEmpty()) {
            ofModel(entity.model.name()).add(entity);
        }
        // A mount gets no mount of its own, or a model that rides itself would spawn without end.
        String mountName = entity.model.links().mount();
        if (!mountName.isEmpty() && entity.isLoose()) {
            Entity mount = Spawner.launch(world, "", world.model(mountName), SpawnOptions.STILL, entity);
            if (mount != null) {
                Attachments.attach(mount, entity, SpawnOptions.STILL.positionOffset());
                entity.links.mount = mount;
            }
        }
    }

    /** Call once no more are to be admitted. */
    public void endArrivals() {
        byModel.clear();
    }

    private void killEarlier(String model) {
        if (byModel.isEmpty()) {
            world.entities.all().forEach(entity -> ofModel(entity.model.name()).add(entity));
        }
        for (Entity earlier : ofModel(model)) {
            Lifecycle.kill(world, earlier, KillTrigger.SPAWN_OVERRIDE);
        }
        ofModel(model).clear();
    }

    private List<Entity> ofModel(String model) {
        return byModel.computeIfAbsent(model, name -> new ArrayList<>());
    }

    /** Call as a killed entity leaves. */
    public void part(Entity entity) {
        Attachments.detach(entity);
        int summonKill =
                entity.killedBy == KillTrigger.NONE ? 0 : entity.model.links().summonKill();
        if (summonKill == LinkSpec.TAKES_SUMMONS) {
            killSummons(world, entity, KillTrigger.PARENT_KILL_SUMMON);
        } else if (summonKill == LinkSpec.TAKES_ALL) {
            for (Entity child : entity.links.children) {
                Lifecycle.kill(world, child, KillTrigger.PARENT_KILL_ALL);
            }
        }
        // Whatever still refers to it must not keep a whole line of the killed in memory, and in each snapshot.
        entity.links.parent = null;
        entity.links.children.clear();
    }

    public static void killSummons(World world, Entity parent, KillTrigger trigger) {
        for (Entity child : parent.links.children) {
            if (child.links.isSummon) {
                Lifecycle.kill(world, child, trigger);
            }
        }
    }

    /** Has each bound entity match its host, and frees those whose host can no longer keep them. */
    public void tick() {
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            Entity host = entity.links.host;
            if (host != null && !entity.isKilled()) {
                keepWith(entity, host);
            }
        }
    }

    private void keepWith(Entity entity, Entity host) {
        boolean isHandled = host.links.mount == entity || host.links.held == entity;
        boolean isUnseated = !host.isAlive()
                || host.vitals.stance == CombatState.DOWN
                || (entity.death != null && !entity.isCorpse());
        if (host.isKilled() || (isHandled && isUnseated)) {
            Attachments.detach(entity);
            mismatch(entity, KillTrigger.BIND_ANIMATION_MATCH);
        } else if (host.links.held != entity) {
            match(entity, host.playback);
        }
    }

    private void match(Entity entity, AnimationState host) {
        LinkSpec.Bind bind = entity.model.links().bind();
        if (bind != LinkSpec.Bind.ANIMATION && bind != LinkSpec.Bind.FRAME) {
            return;
        }
        if (!entity.isPlaying(host.animation.name()) && !entity.play(host.animation.name())) {
            mismatch(entity, KillTrigger.BIND_ANIMATION_MATCH);
        } else if (bind == LinkSpec.Bind.FRAME && host.frame >= entity.playback.animation.ticks()) {
            mismatch(entity, KillTrigger.BIND_FRAME_MATCH);
        } else if (bind == LinkSpec.Bind.FRAME) {
            entity.playback.frame = host.frame;
        }
    }

    private void mismatch(Entity entity, KillTrigger trigger) {
        if (entity.model.links().bindKill()) {
            Lifecycle.kill(world, entity, trigger);
        }
    }
}
