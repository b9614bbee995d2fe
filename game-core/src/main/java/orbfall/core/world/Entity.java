package orbfall.core.world;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.model.Animation;
import orbfall.core.model.AttackType;
import orbfall.core.model.DeathConfig;
import orbfall.core.model.DeathState;
import orbfall.core.model.FixtureSpec;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Loot;
import orbfall.core.model.Model;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One thing in a room. Its model says what it is; there are no subclasses. */
public final class Entity {
    public final String id;

    /** Change it with {@link #setModel}. */
    public Model model;

    public final Body body;
    public final Vitals vitals;
    public final AnimationState playback = new AnimationState();
    public final AiState ai = new AiState();
    public final LinkState links = new LinkState();
    public final FixtureState fixture = new FixtureState();

    /** Where it came into the room. */
    public final Vector3dc start;

    /** The room's age when it did. */
    public final int born;

    /** Whose body it is, if anyone plays it. */
    @Derived
    public @Nullable Player player;

    /** Its place in the {@link World#party}, or -1. */
    public int partyIndex = -1;

    /** Scratch for {@code HitResolver}: the number of the last search in which it was among those struck already. */
    @Derived
    public int struckMark;

    /** Scratch for {@link StateWalk}: its place among those that the last walk mentioned. */
    @Derived
    int walkNumber;

    /** Whether the level placed it, as opposed to something spawning it later. */
    public boolean placed;

    /** Whether it has been lifted or fetched since. */
    public boolean handled;

    /** Whether a hazard has ever had it. */
    public boolean takenByLand;

    /** A hazard that it entered during a minipause, and will react to when that ends. */
    public @Nullable Hazard deferred;

    /** Ticks that it lasts; 0 for no limit. */
    public int lifetime;

    public @Nullable Death death;

    /** Set when it is killed. It leaves the room as the tick settles, and never comes back. */
    public @Nullable KillTrigger killedBy;

    /** Ticks left before a hazard gives it back; while above 0 it is out of play. */
    public int away;

    /** Whether its contents have come out. They do so once, however often it is raised. */
    public boolean spilled;

    /** Its model's orb id, with the realm's offset if it is a true orb. */
    public int orbId = Loot.NO_ORB;

    /** The points that it is worth in a Brawl. */
    public int bounty;

    /** How many times its bounty has been scored. */
    public int bountiesPaid;

    /** How many of its model's phases have begun. */
    public int phase;

    /** The words of a floating text. */
    public String text = "";

    /** Its {@code vars} in Lua: each a {@code Double}, a {@code String} or a {@code Boolean}. */
    public final Map<String, Object> variables = new LinkedHashMap<>(0);

    public Entity(String id, Model model, Vector3dc at, int born) {
        this.id = id;
        this.model = model;
        this.born = born;
        start = new Vector3d(at);
        body = new Body(model.body().size(), at);
        vitals = new Vitals(model.health());
        lifetime = model.lifetime().ticks();
        play(Animation.IDLE);
    }

    /** For a model that {@link Model#inFormOf} has made of its present one. */
    public void setModel(Model form) {
        if (vitals.deathConfig.bits() == model.health().deathConfig().bits()) {
            vitals.deathConfig = form.health().deathConfig();
        }
        if (form.body().fixed() && !model.body().fixed()) {
            body.velocity.zero();
        }
        model = form;
        body.resize(form.body().size());
        if (isAlive() && vitals.stance == CombatState.READY && !play(Animation.IDLE)) {
            playback.play(Animation.STILL);
        }
    }

    public Vector3dc position() {
        return body.position();
    }

    public boolean isPlayer() {
        return player != null;
    }

    /** Whether it is a player or a follower. */
    public boolean isInParty() {
        return player != null || partyIndex >= 0;
    }

    public boolean isKilled() {
        return killedBy != null;
    }

    /** In the room, and not waiting in a hazard or floating to a friend. It may be dead. */
    public boolean isPresent() {
        return killedBy == null && away == 0 && (player == null || !player.isAway());
    }

    public boolean isAlive() {
        return death == null && killedBy == null;
    }

    public boolean isCorpse() {
        return death != null && death.is(DeathState.CORPSE);
    }

    /** Whether waves and waits are done with it. The dead still count, until they are corpses. */
    public boolean isDefeated() {
        return isKilled() || isCorpse();
    }

    /** Whether it has no death sequence to end through: an effect, a pickup, a corpse. */
    public boolean isPlain() {
        return isCorpse() || !(model.isFighter() || model.isObstacle());
    }

    /** Present, and not frozen by hit pause. */
    public boolean isAwake() {
        return isPresent() && vitals.hitPause == 0;
    }

    /** Whether it moves by itself: nothing carries it, rides it or has it bound. */
    public boolean isLoose() {
        return links.host == null;
    }

    public boolean isFrozen() {
        return vitals.frozen > 0;
    }

    /** Whether it is an ice cube or a frozen enemy, which slide when struck. */
    public boolean isIceBlock() {
        return model.is(FixtureSpec.Role.ICE_CUBE) || (isFrozen() && model.isFighter());
    }

    public boolean isSolid() {
        return (model.body().solid() || isFrozen())
                && death == null
                && isPresent()
                && isLoose()
                && links.thrower == null;
    }

    /** Whether it is holding itself up in the air. */
    public boolean isFlying() {
        return model.body().flies() && death == null && vitals.stance != CombatState.DOWN && !isFrozen();
    }

    /** Whether it is a broken obstacle on its way out of the room. */
    public boolean isFlyingAway() {
        return death != null && model.isObstacle() && model.lifetime().flyAway();
    }

    public @Nullable Entity weapon() {
        return links.held != null && links.held.model.is(ItemMode.WEAPON) ? links.held : null;
    }

    /** Whether it has something overhead, and so no hand free. */
    public boolean isBurdened() {
        return links.held != null && weapon() == null;
    }

    /** Whether it is a projectile that only its animation's script moves. One that the shield has turned flies free. */
    public boolean isSteered() {
        return model.is(ItemMode.PROJECTILE) && !playback.animation.script().isEmpty() && links.thrower == null;
    }

    /** Starts one of its model's animations, and says whether it has it. */
    public boolean play(String name) {
        Animation animation = model.animation(name);
        if (animation != null) {
            playback.play(animation);
        }
        return animation != null;
    }

    public boolean isPlaying(String name) {
        return playback.animation.name().equals(name);
    }

    /** Its id, model, start and birth are walked where it is first mentioned. */
    void walk(StateWalk walk) {
        body.walk(walk);
        vitals.walk(walk);
        playback.walk(walk);
        ai.walk(walk);
        links.walk(walk);
        fixture.walk(walk);
        partyIndex = walk.integer(partyIndex);
        placed = walk.flag(placed);
        handled = walk.flag(handled);
        takenByLand = walk.flag(takenByLand);
        deferred = walk.hazard(deferred);
        lifetime = walk.integer(lifetime);
        killedBy = walk.optional(killedBy);
        away = walk.integer(away);
        spilled = walk.flag(spilled);
        orbId = walk.integer(orbId);
        bounty = walk.integer(bounty);
        bountiesPaid = walk.integer(bountiesPaid);
        phase = walk.integer(phase);
        text = walk.constant(text);
        if (walk.hasAny(variables.keySet())) {
            walk.variables(variables);
        }
        if (walk.flag(death != null)) {
            death = death == null ? new Death(DeathConfig.DEFAULT, AttackType.NORMAL, 0) : death;
            death.walk(walk);
        } else {
            death = null;
        }
    }
}
