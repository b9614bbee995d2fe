package orbfall.core.combat;

import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.lifecycle.Spawner;
import orbfall.core.model.Attack;
import orbfall.core.model.Gift;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Kind;
import orbfall.core.model.Roles;
import orbfall.core.model.SpawnOptions;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** What a blow that has landed brings with it: wear on the weapon, and the player's gifts. */
final class HitEffects {
    private final World world;
    private final Damage damage;

    HitEffects(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
    }

    void follow(Entity attacker, Entity victim) {
        Entity wielder = attacker.model.is(ItemMode.WEAPON) ? attacker.links.thrower : attacker;
        Entity weapon = attacker.model.is(ItemMode.WEAPON) ? attacker : attacker.weapon();
        // A swing that catches a crowd wears it no more than one that catches one.
        if (weapon != null && attacker.playback.struck.size() == 1) {
            wear(weapon, wielder != null && wielder.isPlayer() && world.gifts.has(Gift.HALVES_WEAR));
        }
        if (victim.model.kind() != Kind.ENEMY) {
            return;
        }
        Attack burn = attacker.isPlayer() ? world.story().burn(world.run.gifts) : null;
        if (burn != null && victim.isAlive() && !victim.isFrozen()) {
            damage.afflict(victim, burn);
        }
        Entity thrower = attacker.links.thrower;
        if (attacker.isCorpse() && thrower != null && thrower.isPlayer() && world.gifts.has(Gift.CORPSES_BURST)) {
            world.emit(EventType.EXPLODED, attacker);
            Spawner.launch(
                    world, "", world.model(Roles.CORPSE_BLAST), SpawnOptions.STILL.from(victim.position()), thrower);
            Lifecycle.kill(world, attacker, KillTrigger.SUICIDE);
        }
    }

    /** A weapon's health is the number of blows that it has left. */
    private void wear(Entity weapon, boolean halved) {
        weapon.vitals.wasSparedWear = halved && !weapon.vitals.wasSparedWear;
        if (!weapon.vitals.wasSparedWear && --weapon.vitals.health <= 0) {
            weapon.vitals.health = 0;
            world.emit(EventType.SHATTERED, weapon);
            Lifecycle.kill(world, weapon, KillTrigger.SUICIDE);
        }
    }
}
