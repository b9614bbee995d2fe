package orbfall.web.input;

import orbfall.web.input.Roster.Situation;
import org.jspecify.annotations.Nullable;

/**
 * Judges whether a spare controller is a friend's, or one that a lone player is changing to. Pause on a pad joins only
 * where a second person is evident, or while the prompt says that it will.
 */
final class Invitations {
    /** Ticks of play for which a spare controller is invited after it was last noticed. */
    static final int INVITED_TICKS = 360;

    /** Two controllers that are used within this many ticks are in two people's hands. */
    static final int TOGETHER_TICKS = 30;

    private final DeviceState devices;
    private final Seats seats;
    private final Roster roster;
    private int now;

    Invitations(DeviceState devices, Roster roster) {
        this.devices = devices;
        this.roster = roster;
        seats = devices.seats;
    }

    /** Call for each tick that is played with the devices. */
    void tick() {
        now++;
        for (Controller controller : devices.controllers()) {
            controller.usedAt = controller.isPlaying() ? now : controller.usedAt;
        }
    }

    boolean hasPlayed() {
        return now > 0;
    }

    /** Call when a controller has been plugged in or pressed. */
    void notice(Controller controller) {
        if (seats.seatOf(controller) == null) {
            controller.noticedAt = now;
        }
    }

    /** The controller that the prompt speaks to: of those that could join now, the one noticed last. */
    @Nullable
    Controller invited() {
        Controller invited = isInvited(devices.keyboard.second) ? devices.keyboard.second : null;
        for (Controller controller : devices.controllers()) {
            if (isInvited(controller) && (invited == null || controller.noticedAt >= invited.noticedAt)) {
                invited = controller;
            }
        }
        return invited;
    }

    /** Whether Pause on a pad would now seat it. */
    boolean joinsByPause(Controller pad) {
        if (!mayJoin(pad) || seats.isUnclaimed()) {
            return false;
        }
        Controller inHand = seats.inHand();
        if (inHand == null || roster.situation() == Situation.PLAYERS_PAGE) {
            return true;
        }
        return isInvited(pad) || (roster.situation().isInPlay() && now - inHand.usedAt < TOGETHER_TICKS);
    }

    boolean mayJoin(Controller controller) {
        return roster.situation() != Situation.CLOSED
                && seats.seatOf(controller) == null
                && seats.next() != null
                && !isEcho(controller);
    }

    /** A copy of a player's pad holds Pause whenever that does, even before it has given itself away. */
    boolean isEcho(Controller controller) {
        if (controller instanceof Pad pad) {
            for (Pad other : devices.pads.connected) {
                if (seats.seatOf(other) != null && (pad.isEcho() || other.holds(Control.PAUSE))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isInvited(Controller controller) {
        Controller inHand = seats.inHand();
        // Someone alone who has nothing that works is about to take it up themselves.
        boolean isNeeded = seats.isAlone() && (inHand == null || !inHand.isConnected());
        if (now - controller.noticedAt >= INVITED_TICKS || !mayJoin(controller) || isNeeded) {
            return false;
        } else if (controller.device != Device.GAMEPAD) {
            return roster.situation() == Situation.PLAY;
        }
        // To pause on the keys and resume on a pad is the usual way of changing to it.
        return roster.situation().isInPlay() || inHand == null || inHand.device == Device.GAMEPAD;
    }
}
