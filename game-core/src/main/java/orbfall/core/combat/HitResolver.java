package orbfall.core.combat;

import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.model.Attack;
import orbfall.core.model.AttackType;
import orbfall.core.model.HitSound;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.LifetimeSpec;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** Decides what a blow does to what it meets: works a fixture, shoves ice, is turned by the shield, or hurts. */
final class HitResolver {
    private final World world;
    private final Damage damage;
    private final HitEffects effects;

    HitResolver(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
        effects = new HitEffects(world, damage);
    }

    /** Marks those that an attacker has struck already. Searching its list for each would be quadratic in a heap. */
    void markStruck(Entity attacker) {
        List<Entity> struck = attacker.playback.struck;
        world.budget.spend(struck.size());
        int mark = ++world.entities.lastStruckMark;
        for (int i = 0; i < struck.size(); i++) {
            struck.get(i).struckMark = mark;
        }
    }

    /** Call after {@link #markStruck}, for the same attacker. */
    boolean canLand(Entity attacker, Attack attack, Entity victim) {
        if (!victim.isPresent() || victim.struckMark == world.entities.lastStruckMark) {
            return false;
        }
        if (victim.isPlayer() && isHarmlessTo(victim, attacker)) {
            return false;
        }
        return switch (victim.model.fixture().role()) {
            // A fire, or an icicle and its shards, would throw it back and forth.
            case SWITCH -> attack.type() != AttackType.BURN && attack.type() != AttackType.FREEZE;
            case SCREW -> attacker.model.is(LifetimeSpec.Subtype.BOOMERANG);
            case GEYSER, DRIP -> attack.type() == AttackType.FREEZE;
            case ICE_CUBE -> true;
            default -> damage.isOpenToBlows(victim) || isShielded(attacker, victim);
        };
    }

    /** Nothing that a friend does hurts a player, and nor do icicles or their own effects. */
    private static boolean isHarmlessTo(Entity player, Entity attacker) {
        Entity parent = attacker.links.parent;
        Entity source = attacker.isPlayer() ? attacker : attacker.links.owner();
        return (source != null && source.isPlayer() && source != player)
                || (attacker.model.is(ItemMode.EFFECT) && parent != null && parent.isPlayer())
                || attacker.model.is(LifetimeSpec.Subtype.ICICLE);
    }

    /** Lands a blow that travels along (x, z). Call only if it {@link #canLand}. */
    void land(Entity attacker, Attack attack, Entity victim, double x, double z) {
        if (isShielded(attacker, victim)) {
            turnBack(attacker, victim);
            return;
        }
        attacker.playback.struck.add(victim);
        boolean isHeatOrCold = attack.type() == AttackType.BURN || attack.type() == AttackType.FREEZE;
        if (victim.isIceBlock() && !isHeatOrCold) {
            Freezing.shove(victim, x, z);
            world.noteBlow(victim, attacker, attack.type());
            world.emit(EventType.KNOCKED, victim);
        } else if (!victim.isPlain()) {
            damage.strike(victim, attack, attacker, x, z);
            effects.follow(attacker, victim);
        } else if (victim.isIceBlock() && attack.type() == AttackType.BURN) {
            Freezing.shatter(world, victim, KillTrigger.SUICIDE);
        } else {
            victim.fixture.struck = true;
            world.noteBlow(victim, attacker, attack.type());
            world.emit(EventType.KNOCKED, victim);
        }
        if (!attack.sound().name().isEmpty()) {
            HitSound sound = attack.sound();
            world.emit(EventType.SOUND, victim).setSound(sound.name(), sound.pack(), sound.channel());
        }
        if (attacker.model.isRemovedOnHit()) {
            Lifecycle.kill(world, attacker, KillTrigger.AUTOKILL_ATTACK_HIT);
        }
    }

    private static boolean isShielded(Entity attacker, Entity victim) {
        return victim.player != null && victim.player.controls.shielding && attacker.model.is(ItemMode.PROJECTILE);
    }

    /** From now on it is the player's shot, and bound for whoever fired it. */
    private void turnBack(Entity shot, Entity player) {
        Vector3d velocity = shot.position().sub(shot.body.previous, shot.body.velocity);
        double speed = velocity.length();
        Entity shooter = shot.links.parent;
        if (shooter == null || shooter.isKilled()) {
            velocity.negate();
        } else {
            shooter.position().sub(shot.position(), velocity).add(0, shooter.body.size.y() / 2, 0);
            velocity.mul(speed / (velocity.length() + 1e-9));
        }
        shot.body.face(velocity.x, velocity.z);
        shot.links.thrower = player;
        world.emit(EventType.DEFLECTED, player);
    }
}
