package orbfall.web.input;

import java.util.function.BooleanSupplier;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.web.input.Roster.Situation;
import org.jspecify.annotations.Nullable;

/** Seats the players who join, removes those who leave, and follows a lone player from one device to another. */
public final class Joining {
    /** How long a button is held to join or to leave. {@code join-prompt.css} has the same. */
    static final double HOLD_MS = 1000;

    final Invitations invitations;

    private final DeviceState devices;
    private final Seats seats;
    private final Roster roster;

    /** The controller that is holding its button down, to leave if it has a seat and else to join. */
    private @Nullable Controller holder;

    private BooleanSupplier isStillHeld = () -> false;
    private double heldSinceMs;

    public Joining(DeviceState devices, Roster roster) {
        this.devices = devices;
        this.roster = roster;
        seats = devices.seats;
        invitations = new Invitations(devices, roster);
    }

    /** Seats the touch screen or else the keyboard, as a button of the Players page or of the prompt asks. */
    public void join(boolean isByTouch) {
        join(isByTouch ? devices.touch : seats.nextKeys());
    }

    @OnDemand(Part.REST)
    public void leave(int seat) {
        if (isOpen() && !seats.isAlone() && seats.all.get(seat).isPlaying) {
            roster.leave(seat);
            noteLeft(seat);
        }
    }

    /** Call when the host has added a player. They get the next spare device that is played with. */
    public void noteJoined(int seat) {
        seats.admit(seat, null);
        followGame();
    }

    /** Call when the host has removed a player. */
    public void noteLeft(int seat) {
        seats.release(seat);
        followGame();
    }

    /** Call when the Players page opens. It shows someone alone with a device, so that any other is a friend's. */
    public void notePageOpened() {
        if (seats.isUnclaimed()) {
            seats.give(seats.first(), devices.lastUsed);
        }
    }

    /** Call before anything that depends on who is playing. */
    public void followGame() {
        seats.follow(roster::isPlaying);
        devices.followSeats();
    }

    /**
     * Call for each tick of play, before the controllers are read. A spare one that is played with goes to a player who
     * has none. It also goes to someone alone, if it steers while the one that they had rests.
     */
    void tick() {
        followGame();
        invitations.tick();
        for (Controller controller : devices.controllers()) {
            // A mouse that turns a page holds a touch button too.
            boolean isPlayed = controller == devices.touch ? controller.isSteering() : controller.isPlaying();
            if (isPlayed && seats.seatOf(controller) == null && !invitations.isEcho(controller)) {
                Seat waiting = seats.withoutController();
                Controller inHand = seats.inHand();
                if (waiting != null) {
                    seats.give(waiting, controller);
                } else if (inHand != null && !inHand.isPlaying() && controller.isSteering()) {
                    seats.give(seats.first(), controller);
                }
            }
        }
    }

    /** Call on every frame. */
    void followHold(double nowMs) {
        Controller held = holder;
        if (held == null || !isStillHeld.getAsBoolean() || !isOpen()) {
            holder = null;
        } else if (Double.isNaN(heldSinceMs)) {
            heldSinceMs = nowMs;
        } else if (nowMs - heldSinceMs >= HOLD_MS) {
            holder = null;
            Seat seat = seats.seatOf(held);
            if (seat == null) {
                join(held);
            } else {
                leave(seat.index);
                invitations.notice(held);
                // The press that began the hold paused the game.
                roster.resume();
            }
        }
    }

    /** Call when a pad works a menu. Someone alone has then changed to it. */
    void noteMenuUse(Pad pad) {
        if (seats.isAlone() && roster.situation() != Situation.PLAYERS_PAGE && !invitations.isEcho(pad)) {
            seats.give(seats.first(), pad);
        }
    }

    /** Call when Pause goes down. Says whether that was to join, and not to pause. */
    boolean pressPause(Controller controller, BooleanSupplier isHeld) {
        boolean joins = controller.device == Device.GAMEPAD && invitations.joinsByPause(controller);
        if (joins) {
            join(controller);
        } else if (seats.seatOf(controller) != null
                && !seats.isAlone()
                && roster.situation().isInPlay()) {
            beginHold(controller, isHeld);
        }
        return joins;
    }

    /**
     * Call when Enter goes down with nothing else to do. People tap it idly, so it has to be held, unless a player is
     * waiting for a device. Says whether it could be a join.
     */
    boolean pressEnter(BooleanSupplier isHeld) {
        if (roster.situation() != Situation.PLAY || !invitations.mayJoin(seats.nextKeys())) {
            return false;
        }
        if (seats.isUnclaimed()) {
            seats.give(seats.first(), devices.keyboard.first);
        }
        KeyGroup keys = seats.nextKeys();
        if (seats.withoutController() != null) {
            join(keys);
        } else {
            invitations.notice(keys);
            beginHold(keys, isHeld);
        }
        return true;
    }

    @Nullable
    Controller holder() {
        return holder;
    }

    boolean isOpen() {
        return roster.situation() != Situation.CLOSED;
    }

    private void beginHold(Controller controller, BooleanSupplier isHeld) {
        holder = controller;
        isStillHeld = isHeld;
        heldSinceMs = Double.NaN;
    }

    @OnDemand(Part.REST)
    private void join(Controller controller) {
        Seat seat = seats.next();
        if (seat == null || !invitations.mayJoin(controller)) {
            return;
        }
        if (seat.isPlaying) {
            seats.give(seat, controller);
        } else {
            roster.join(seat.index);
            seats.admit(seat.index, controller);
        }
        followGame();
    }
}
