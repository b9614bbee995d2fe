package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import orbfall.core.world.Player;
import org.jspecify.annotations.Nullable;

/**
 * Who plays with what. The game says which seats have players. In company each has one controller; someone alone has
 * them all, and keeps the one in hand when a friend joins.
 */
final class Seats {
    final List<Seat> all = new ArrayList<>();

    /** In the order of their seats. It is never empty. */
    final List<Seat> playing = new ArrayList<>();

    private final Keyboard keyboard;
    private @Nullable Controller inHand;
    private int revision;

    Seats(Keyboard keyboard) {
        this.keyboard = keyboard;
        for (int index = 0; index < Player.MOST; index++) {
            all.add(new Seat(index));
        }
        follow(index -> index == 0);
    }

    /** Takes in which seats have players, whether by a join, a restore, a replay or another game. */
    void follow(IntPredicate isPlaying) {
        boolean hasChanged = false;
        for (Seat seat : all) {
            hasChanged |= seat.isPlaying != isPlaying.test(seat.index);
            seat.isPlaying = isPlaying.test(seat.index);
        }
        if (hasChanged) {
            boolean wasAlone = isAlone();
            playing.clear();
            playing.addAll(all);
            playing.removeIf(seat -> !seat.isPlaying);
            if (isAlone() && !wasAlone) {
                inHand = first().controller == keyboard.second ? keyboard.first : first().controller;
            }
            settle();
        }
    }

    /** Goes up whenever a player or a controller changes its place. */
    int revision() {
        return revision;
    }

    boolean isAlone() {
        return playing.size() == 1;
    }

    Seat first() {
        return playing.get(0);
    }

    /** What someone alone is playing with. Null in company. */
    @Nullable
    Controller inHand() {
        return isAlone() ? inHand : null;
    }

    /** Whether someone alone has yet to play with anything. */
    boolean isUnclaimed() {
        return isAlone() && inHand == null;
    }

    @Nullable
    Controller controllerOf(Seat seat) {
        return !seat.isPlaying ? null : isAlone() ? inHand : seat.controller;
    }

    /** Null for a spare controller. */
    @Nullable
    Seat seatOf(Controller controller) {
        for (Seat seat : playing) {
            if (controllerOf(seat) == controller) {
                return seat;
            }
        }
        return null;
    }

    Seat seatOrFirst(Controller controller) {
        Seat seat = seatOf(controller);
        return seat == null ? first() : seat;
    }

    /** Whether it is any player's, even one's whom a restore could bring back. */
    boolean remembers(Controller controller) {
        for (Seat seat : all) {
            if (seat.controller == controller) {
                return true;
            }
        }
        return inHand() == controller;
    }

    /** The first player who has never had a controller. */
    @Nullable
    Seat withoutController() {
        for (Seat seat : playing) {
            if (controllerOf(seat) == null) {
                return seat;
            }
        }
        return null;
    }

    /** The first player in company whose pad has been unplugged. */
    @Nullable
    Seat cutOff() {
        for (Seat seat : playing) {
            if (seat.isCutOff() && !isAlone()) {
                return seat;
            }
        }
        return null;
    }

    /** The seat that the next controller to join would get, if there is one. */
    @Nullable
    Seat next() {
        Seat waiting = withoutController();
        waiting = waiting != null ? waiting : cutOff();
        for (int index = 0; waiting == null && index < all.size(); index++) {
            waiting = all.get(index).isPlaying ? null : all.get(index);
        }
        return waiting;
    }

    /** The keys that the next player at the keyboard would get, unless two are at it. */
    KeyGroup nextKeys() {
        return seatOf(keyboard.first) == null ? keyboard.first : keyboard.second;
    }

    /** Gives a player a controller. */
    void give(Seat seat, Controller controller) {
        if (isAlone()) {
            inHand = controller;
        } else {
            assign(seat, controller);
        }
        settle();
    }

    /** Call when a player has joined, before {@link #follow}. */
    void admit(int index, @Nullable Controller controller) {
        if (isAlone()) {
            assign(first(), inHand);
        }
        assign(all.get(index), controller);
    }

    /** Call when a player has left, before {@link #follow}. */
    void release(int index) {
        assign(all.get(index), null);
    }

    private void assign(Seat seat, @Nullable Controller controller) {
        for (Seat other : all) {
            other.controller = other.controller == controller ? null : other.controller;
        }
        seat.controller = controller;
    }

    /** One who is left at the keyboard has all of it. A controller that is put down later is not invited for that. */
    private void settle() {
        for (Seat seat : playing) {
            Controller controller = controllerOf(seat);
            if (controller != null) {
                controller.noticedAt = Controller.LONG_AGO;
            }
        }
        Seat onRight = seatOf(keyboard.second);
        if (onRight != null && seatOf(keyboard.first) == null) {
            assign(onRight, keyboard.first);
        }
        keyboard.setShared(seatOf(keyboard.second) != null);
        revision++;
    }
}
