package orbfall.core.session;

import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.model.DeathState;
import orbfall.core.model.Loot;
import orbfall.core.model.Variable;
import orbfall.core.orb.Orbs;
import orbfall.core.run.RunFile;
import orbfall.core.world.Death;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** The state that hosts see. Fields may be added here, but never renamed or taken away. */
public final class HostState {
    private HostState() {}

    public static Json of(World world, boolean paused) {
        return Json.object()
                .put("tick", world.run.tick)
                .put("hash", world.hash())
                .put("paused", paused)
                .putWord("hold", world.hold())
                .put("room", world.level.id())
                .put(
                        "world",
                        world.level
                                .realmAt(world.firstPlayer().entity.position())
                                .name())
                .put("player", player(world, world.firstPlayer()))
                .put("players", players(world))
                .put("orbs", orbs(world.run))
                .put("flags", Json.list(world.run.flags, Json::of))
                .put("vars", Variable.toJson(world.run.variables))
                .put("brawl", world.level.isBrawl() ? brawl(world.run) : Json.nothing())
                .put("scene", world.staging.isScene)
                .put("dialogue", dialogue(world.dialogue))
                .put("hazards", Json.list(world.hazards, hazard -> hazard(world, hazard)))
                .put("entities", Json.list(world.entities.all(), entity -> entity(world, entity)));
    }

    private static Json players(World world) {
        Json players = Json.list();
        world.players.forEach(player -> players.add(player(world, player)));
        return players;
    }

    private static Json player(World world, Player who) {
        Entity player = who.entity;
        return Json.object()
                .put("id", who.id)
                .put("at", Json.of(player.position()))
                .put("health", player.vitals.health)
                .put("lives", world.run.lives)
                .put("coins", world.run.coins)
                .put("grounded", player.body.grounded)
                .put("shielded", who.controls.shielding)
                .put("floating", who.isFloating())
                .put("holding", heldBy(player))
                .put("tools", RunFile.words(world.run.tools))
                .put("gifts", Json.list(world.run.gifts, Json::of));
    }

    private static Json brawl(Run run) {
        return Json.object()
                .put("score", run.score)
                .put("waves", run.brawlWaves)
                .put("boons", Json.list(run.boons(), Json::of))
                .put("players", run.brawl.mostPlayers)
                .put("assisted", run.isScoreAssisted);
    }

    private static Json dialogue(Dialogue dialogue) {
        Dialogue.Line line = dialogue.shown();
        return line == null
                ? Json.nothing()
                : Json.object()
                        .put("speaker", line.speaker())
                        .put("text", line.text())
                        .put("choices", Json.list(line.choices(), choice -> Json.of(choice.text())))
                        .put("choice", dialogue.choice);
    }

    private static Json orbs(Run run) {
        return Json.object()
                .put("count", run.orbs.size())
                .put("run", RunFile.ids(run.orbs))
                .put("ever", RunFile.ids(run.orbsEver));
    }

    private static Json hazard(World world, Hazard hazard) {
        return Json.object()
                .put("id", hazard.id)
                .putWord("type", hazard.spec.type())
                .put("active", world.isActive(hazard))
                .put("platforms", platforms(hazard));
    }

    private static Json platforms(Hazard hazard) {
        Json platforms = Json.list();
        for (Entity platform : hazard.platforms) {
            if (!platform.isKilled()) {
                platforms.add(Json.object().put("at", Json.of(platform.position())));
            }
        }
        return platforms;
    }

    private static Json entity(World world, Entity entity) {
        Death death = entity.death;
        return Json.object()
                .put("id", entity.id)
                .put("model", entity.model.name())
                .put("at", Json.of(entity.position()))
                .put("health", entity.vitals.health)
                .put("frozen", entity.isFrozen())
                .put("blinking", death != null && death.blinking)
                .put("holding", heldBy(entity))
                .put("orbId", entity.orbId == Loot.NO_ORB ? Json.nothing() : Json.of(entity.orbId))
                .put("blank", Orbs.isBlank(world.run, entity))
                .put("deathState", death == null ? Json.list() : deathState(death))
                .putWord("deathPhase", death == null ? null : death.phase);
    }

    private static @Nullable String heldBy(Entity entity) {
        return entity.links.held == null ? null : entity.links.held.id;
    }

    private static Json deathState(Death death) {
        Json words = Json.list();
        for (DeathState state : DeathState.values()) {
            if (death.is(state)) {
                words.add(Json.of(Words.of(state)));
            }
        }
        return words;
    }
}
