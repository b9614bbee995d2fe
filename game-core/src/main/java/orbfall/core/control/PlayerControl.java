package orbfall.core.control;

import orbfall.core.combat.Damage;
import orbfall.core.combat.SmartBomb;
import orbfall.core.event.EventType;
import orbfall.core.input.Button;
import orbfall.core.item.Carrying;
import orbfall.core.item.UseButton;
import orbfall.core.model.Animation;
import orbfall.core.model.Gift;
import orbfall.core.physics.Attachments;
import orbfall.core.world.AnimationState;
import orbfall.core.world.Body;
import orbfall.core.world.CombatState;
import orbfall.core.world.ControlState;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;

/** One player's run, jump, strike and throw. */
public final class PlayerControl {
    // Speeds are in units per tick. The running speed is the model's.
    public static final int TICKS_TO_FULL_SPEED = 5;
    public static final int TICKS_TO_FULL_SPEED_IN_AIR = 8;

    /** Rises 1.25 tiles. */
    public static final double JUMP_SPEED = 0.1632;

    /** The share of the rise that is kept when the button is let go. */
    private static final double JUMP_CUT = 0.5;

    private static final double PACE_WHEN_CARRYING = 0.85;
    private static final double PACE_WHEN_SHIELDING = 0.55;
    private static final int LEDGE_GRACE = 6;

    /** Ticks after jumping out of a friend's arms in which nothing can catch a player. */
    private static final int ESCAPE_MERCY = 40;

    private final World world;
    private final Player who;
    private final Entity player;
    private final Body body;
    private final ControlState controls;
    private final AimAssist aim;
    private final UseButton uses;
    private final Damage damage;
    private final PlayerTools tools;

    public PlayerControl(World world, Player who, Damage damage) {
        this.world = world;
        this.damage = damage;
        this.who = who;
        player = who.entity;
        body = player.body;
        controls = who.controls;
        aim = new AimAssist(world, who);
        uses = new UseButton(world, player);
        tools = new PlayerTools(world, who, aim);
    }

    public void tick() {
        tools.shield();
        if (!player.isAlive() || !player.isAwake()) {
            return;
        }
        if (who.isCarried()) {
            struggle();
        } else if (player.links.thrower == null) {
            act();
        }
        if (player.vitals.stance == CombatState.READY) {
            FighterMoves.animate(player);
        }
        controls.grace = Math.max(0, controls.grace - 1);
        for (int i = 0; i < controls.presses.size(); i++) {
            controls.presses.get(i).age();
        }
    }

    private void act() {
        // From a jump, a friend could be put on a ledge that no room expects anyone to reach.
        if (who.carriesFriend()) {
            controls.grace = 0;
        } else if (body.grounded) {
            controls.grace = LEDGE_GRACE + 1;
        }
        jump();
        use();
        strike();
        if (isReady() || canCutAttackShort()) {
            tools.use();
        }
        run();
    }

    private void struggle() {
        controls.grace = 0;
        if (controls.jump.isWaiting()) {
            controls.jump.spend();
            Attachments.detach(player);
            player.vitals.mercyUntil = Math.max(player.vitals.mercyUntil, world.age + ESCAPE_MERCY);
            world.emit(EventType.JUMPED, player);
        }
    }

    private void jump() {
        if (controls.jump.isWaiting() && controls.grace > 0 && (isReady() || canCutAttackShort())) {
            controls.jump.spend();
            controls.grace = 0;
            controls.jumping = true;
            player.vitals.stance = CombatState.READY;
            body.velocity.y = JUMP_SPEED;
            body.leaveGround();
            world.emit(EventType.JUMPED, player);
        } else if (body.velocity.y <= 0 || player.vitals.stance == CombatState.DOWN) {
            controls.jumping = false;
        } else if (controls.jumping && !controls.held.holds(Button.JUMP)) {
            controls.jumping = false;
            body.velocity.y *= JUMP_CUT;
        }
    }

    private void use() {
        if (!isReady() || !(controls.use.isWaiting() || (controls.strike.isWaiting() && holdsAMissile()))) {
            return;
        }
        if (controls.use.isWaiting() && controls.held.holds(Button.SHIELD) && hasSmartBomb()) {
            controls.use.spend();
            world.progress.smartBombsUsed++;
            SmartBomb.detonate(world, damage, player);
            return;
        }
        if (controls.shielding) {
            return;
        }
        Entity thing = player.isBurdened() || !controls.use.isWaiting() ? null : uses.inReach();
        if (thing != null) {
            controls.use.spend();
            uses.use(thing);
        } else if (player.links.held != null) {
            controls.use.spend();
            controls.strike.spend();
            body.face(controls.held.moveX(), controls.held.moveZ());
            Carrying.hurl(player, aim.aimThrow());
            FighterMoves.attack(player, Animation.THROW);
        }
    }

    /** What cannot be swung is thrown by either button. */
    private boolean holdsAMissile() {
        Entity held = player.links.held;
        return held != null && (player.isBurdened() || held.model.animation(Animation.ATTACK) == null);
    }

    private boolean hasSmartBomb() {
        return world.gifts.hasSmartBomb() && !player.isBurdened();
    }

    private void strike() {
        boolean isAble = controls.shielding ? world.gifts.has(Gift.STRIKES_WHILE_SHIELDING) : !holdsAMissile();
        if (!controls.strike.isWaiting() || !isAble || !(isReady() || canCutAttackShort())) {
            return;
        }
        String opener = controls.shielding ? Animation.BASH : body.grounded ? Animation.ATTACK : Animation.AIR_ATTACK;
        if (FighterMoves.attack(player, isReady() ? opener : player.playback.animation.next())) {
            controls.strike.spend();
            body.face(controls.held.moveX(), controls.held.moveZ());
            aim.turnToStrike();
        }
    }

    private void run() {
        // A strike plants the feet, but in the air it must not spoil a jump.
        boolean strikesInAir = player.vitals.stance == CombatState.ATTACKING && !body.grounded;
        if (!isReady() && !strikesInAir) {
            return;
        }
        double x = controls.held.moveX();
        double z = controls.held.moveZ();
        double speed = player.model.ai().speed() * pace();
        FighterMoves.steer(
                body, x * speed, z * speed, speed / (body.grounded ? TICKS_TO_FULL_SPEED : TICKS_TO_FULL_SPEED_IN_AIR));
        if (isReady()) {
            body.face(x, z);
        }
    }

    private double pace() {
        return controls.shielding ? PACE_WHEN_SHIELDING : player.isBurdened() ? PACE_WHEN_CARRYING : 1;
    }

    private boolean isReady() {
        return player.vitals.stance == CombatState.READY;
    }

    private boolean canCutAttackShort() {
        AnimationState playback = player.playback;
        return player.vitals.stance == CombatState.ATTACKING && playback.frame >= playback.animation.chainFrom();
    }
}
