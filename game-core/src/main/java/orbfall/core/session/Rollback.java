package orbfall.core.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.run.Adventure;
import orbfall.core.world.Player;
import orbfall.core.world.PlayerList;
import orbfall.core.world.World;
import orbfall.core.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game whose inputs may come late, as GGPO does. It is the seam for online play, and knows of no network.
 *
 * <p>The session plays a tick only once every seat's input for it has come, so its events, its save, its replay and the
 * host's scripts never see a guess, or a tick twice. A copy of the game runs ahead of it on guesses, to be shown. When a
 * guess proves wrong, the copy goes back to a snapshot of the session, and plays the ticks since then again.
 */
public final class Rollback {
    /** How many ticks the copy may be ahead of the session. */
    public static final int MOST_AHEAD = 9;

    /** An event of the copy's that has been shown, until the session has passed its tick. */
    private record Shown(EventType type, String entity, int tick) {}

    private final Session session;
    private final Adventure copy;
    private final List<Event> cues = new ArrayList<>();
    private final List<Shown> shown = new ArrayList<>();

    /** Those that were shown before the last rollback, and have yet to happen again. */
    private final List<Shown> undone = new ArrayList<>();

    /** For each seat, the inputs that have come and that the session has yet to play. Null is for an empty seat. */
    private final List<List<@Nullable Input>> waiting = new ArrayList<>();

    /** For each seat, the input that the session played last. */
    private final List<@Nullable Input> played = new ArrayList<>();

    /** For each tick that the copy is ahead, the inputs that it was played with. */
    private final List<List<@Nullable Input>> guesses = new ArrayList<>();

    private int confirmed;
    private int callsSeen;

    /** The first so many seats take part, whether or not anyone sits there yet. Ticks count from 0, from now. */
    public Rollback(Session session, int seats) {
        if (seats < 1 || seats > Player.MOST) {
            throw new IllegalArgumentException("seats must be from 1 to " + Player.MOST + ", but is " + seats);
        }
        this.session = session;
        copy = session.adventure.copy((name, context) -> null);
        callsSeen = session.recording.calls.size();
        for (int seat = 0; seat < seats; seat++) {
            waiting.add(new ArrayList<>());
            played.add(session.world().players.inSeat(seat) == null ? null : Input.NONE);
        }
    }

    /** The game as it is thought to be now, to be drawn. */
    public World world() {
        return copy.world();
    }

    /** What the last {@link #advance} has to show and to sound. Nothing is here twice, but some of it may be undone. */
    public Events cues() {
        Events events = new Events();
        events.restore(cues);
        return events;
    }

    /** How many ticks have been shown. */
    public int ticks() {
        return confirmed + guesses.size();
    }

    /**
     * Takes in a seat's input for a tick. Each seat gives one for every tick, in order. Null says that nobody sits there,
     * so a player joins with their first input and leaves with their first null.
     */
    public void give(int seat, int tick, @Nullable Input input) {
        if (seat < 0 || seat >= waiting.size()) {
            throw new IllegalArgumentException("seat must be from 0 to " + (waiting.size() - 1) + ", but is " + seat);
        }
        int next = confirmed + waiting.get(seat).size();
        if (tick != next) {
            throw new IllegalArgumentException("seat " + seat + " must give tick " + next + " next, but gave " + tick);
        }
        waiting.get(seat).add(input);
    }

    /** Shows one more tick. Returns false, and shows none, while some seat is too far behind. */
    public boolean advance() {
        catchUp();
        if (guesses.size() == MOST_AHEAD) {
            return false;
        }
        guesses.add(inputsAt(guesses.size()));
        predict(guesses.get(guesses.size() - 1));
        return true;
    }

    /** Takes in the inputs that have come, without showing another tick. */
    public void catchUp() {
        cues.clear();
        boolean wasWrong = session.recording.calls.size() != callsSeen;
        for (int i = 0; i < guesses.size(); i++) {
            wasWrong |= !areSame(guesses.get(i), inputsAt(i));
        }
        if (wasWrong) {
            // The ticks that are about to be confirmed are played again too, as they may have something new to show.
            rollBack();
        }
        while (!guesses.isEmpty() && hasAllInputs()) {
            confirm(guesses.remove(0));
        }
        callsSeen = session.recording.calls.size();
        shown.removeIf(event -> event.tick <= session.world().run.tick);
        undone.removeIf(event -> event.tick <= session.world().run.tick - MOST_AHEAD);
        if (!session.world().run.hostScripts.isEmpty()) {
            // The copy runs none of the host's scripts, and learns from the session what they did.
            rollBack();
        }
    }

    private void rollBack() {
        copy.restore(new WorldSnapshot(session.world()));
        undone.addAll(shown);
        shown.clear();
        for (int i = 0; i < guesses.size(); i++) {
            guesses.set(i, inputsAt(i));
            predict(guesses.get(i));
        }
    }

    /** The inputs so many ticks after the session's last. One that has not come is guessed to be as the one before. */
    private List<@Nullable Input> inputsAt(int ahead) {
        List<@Nullable Input> inputs = new ArrayList<>();
        for (int seat = 0; seat < waiting.size(); seat++) {
            List<@Nullable Input> given = waiting.get(seat);
            inputs.add(given.isEmpty() ? played.get(seat) : given.get(Math.min(ahead, given.size() - 1)));
        }
        return inputs;
    }

    private boolean hasAllInputs() {
        for (List<@Nullable Input> given : waiting) {
            if (given.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private void confirm(List<@Nullable Input> inputs) {
        for (int seat = 0; seat < waiting.size(); seat++) {
            played.set(seat, waiting.get(seat).remove(0));
        }
        session.seat(seatsOf(inputs, session.world().players));
        session.tick(bySeat(inputs));
        confirmed++;
    }

    private void predict(List<@Nullable Input> inputs) {
        // As Session.seat does it, which settles each call.
        List<Integer> seats = seatsOf(inputs, world().players);
        for (int seat : seats) {
            if (copy.join(seat)) {
                copy.simulation().settle();
            }
        }
        for (int seat = 0; seat < Player.MOST; seat++) {
            Player player = world().players.inSeat(seat);
            if (player != null && !seats.contains(seat)) {
                copy.leave(player);
                copy.simulation().settle();
            }
        }
        copy.tick(bySeat(inputs));
        copy.events.snapshot().forEach(this::show);
        copy.events.clear();
    }

    /** An event that a rollback has only moved by a few ticks is the same event to a player. */
    private void show(Event event) {
        shown.add(new Shown(event.type, event.entity, world().run.tick));
        for (int i = 0; i < undone.size(); i++) {
            if (undone.get(i).type == event.type && undone.get(i).entity.equals(event.entity)) {
                undone.remove(i);
                return;
            }
        }
        cues.add(event);
    }

    /** If everyone would leave, nobody does. */
    private static List<Integer> seatsOf(List<@Nullable Input> inputs, PlayerList players) {
        List<Integer> seats = new ArrayList<>();
        for (int seat = 0; seat < inputs.size(); seat++) {
            if (inputs.get(seat) != null) {
                seats.add(seat);
            }
        }
        return seats.isEmpty() ? players.seats() : seats;
    }

    private static List<Input> bySeat(List<@Nullable Input> inputs) {
        List<Input> bySeat = new ArrayList<>(Collections.nCopies(Player.MOST, Input.NONE));
        for (int seat = 0; seat < inputs.size(); seat++) {
            Input input = inputs.get(seat);
            bySeat.set(seat, input == null ? Input.NONE : input);
        }
        return bySeat;
    }

    private static boolean areSame(List<@Nullable Input> some, List<@Nullable Input> others) {
        for (int seat = 0; seat < some.size(); seat++) {
            if (!isSame(some.get(seat), others.get(seat))) {
                return false;
            }
        }
        return true;
    }

    /** A record's own {@code equals} is left out of the browser's build. */
    private static boolean isSame(@Nullable Input one, @Nullable Input other) {
        if (one == null || other == null) {
            return one == null && other == null;
        }
        return one.stickX() == other.stickX() && one.stickZ() == other.stickZ() && one.buttons() == other.buttons();
    }
}
