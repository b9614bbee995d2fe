package orbfall.core.control;

import orbfall.core.input.Button;
import orbfall.core.item.Boomerangs;
import orbfall.core.json.TextProperty;
import orbfall.core.lifecycle.Spawner;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.model.Loadout;
import orbfall.core.model.Roles;
import orbfall.core.model.SpawnOptions;
import orbfall.core.world.BufferedPress;
import orbfall.core.world.ControlState;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The player's icicle, shield and boomerang. */
public final class PlayerTools {
    /** How far ahead of the player an icicle falls. */
    public static final double ICICLE_REACH = 2;

    private static final double ICICLE_HEIGHT = 3.2;
    private static final double ICICLE_SPEED = 0.14;
    private static final int ICICLE_REST = 32;

    private static final double HAND_HEIGHT = 0.4;
    private static final double LEDGE = 0.8;

    private final World world;
    private final Entity player;
    private final ControlState controls;
    private final AimAssist aim;

    PlayerTools(World world, Player who, AimAssist aim) {
        this.world = world;
        this.aim = aim;
        player = who.entity;
        controls = who.controls;
    }

    /** It stays up through a blow: dropping it would be a second punishment, on thorns. */
    void shield() {
        controls.shielding = has(Loadout.Tool.SHIELD)
                && controls.held.holds(Button.SHIELD)
                && player.isAlive()
                && player.isPresent()
                && !player.isBurdened();
    }

    /** Call only when the player is free to act. */
    void use() {
        if (player.isBurdened() || controls.shielding) {
            return;
        }
        boolean isInHand = controls.thrown == null || controls.thrown.isKilled();
        if (controls.icicle.isWaiting() && has(Loadout.Tool.ICICLE) && world.age >= controls.icicleReadyAt) {
            begin(controls.icicle);
            castIcicle();
        } else if (controls.boomerang.isWaiting() && has(Loadout.Tool.BOOMERANG) && isInHand) {
            begin(controls.boomerang);
            throwBoomerang();
        }
    }

    private boolean has(Loadout.Tool tool) {
        return world.run.tools.contains(tool);
    }

    private void begin(BufferedPress press) {
        press.spend();
        player.body.face(controls.held.moveX(), controls.held.moveZ());
        FighterMoves.attack(player, Animation.CAST);
    }

    private void castIcicle() {
        controls.icicleReadyAt = world.age + ICICLE_REST;
        Vector3d spot = new Vector3d(player.position()).fma(ICICLE_REACH, player.body.facing);
        Entity target = aim.freezableNear(spot);
        if (target != null) {
            spot.set(target.position());
        }
        spot.y = Math.max(player.position().y() + ICICLE_HEIGHT, world.terrain.topAt(spot.x, spot.z) + 1);
        Entity icicle = launch(Roles.ICICLE_TOOL, spot);
        if (icicle != null) {
            icicle.body.velocity.y = -ICICLE_SPEED;
        }
    }

    private void throwBoomerang() {
        Entity target = aim.turnToSling();
        Vector3d hand = new Vector3d(player.position()).add(0, HAND_HEIGHT, 0);
        Entity boomerang = launch(Roles.BOOMERANG_TOOL, hand);
        controls.thrown = boomerang;
        if (boomerang != null) {
            Vector3d velocity = boomerang.body.velocity.set(player.body.facing).mul(Boomerangs.SPEED);
            if (target != null) {
                double rise = target.position().y() + Math.min(HAND_HEIGHT, target.body.size.y() / 2) - hand.y;
                // Up to its height a little early, so as to clear the ledge that it stands on.
                double run = Scalars.flatDistance(hand, target.position()) - (rise > 0 ? LEDGE : 0);
                velocity.y = Boomerangs.SPEED * rise / Math.max(1, run);
            }
        }
    }

    private @Nullable Entity launch(TextProperty role, Vector3dc at) {
        return Spawner.launch(world, "", world.model(role), SpawnOptions.STILL.from(at), player);
    }
}
