package orbfall.core.world;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import orbfall.core.level.Level;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The players of a room, in the order of their seats, and the ways in which a rule picks one. It is never empty. */
public final class PlayerList implements Iterable<Player> {
    /** In {@link #healthOnLeaving}, for a seat that nobody has left on this visit. */
    public static final int NEVER_LEFT = -1;

    /** For each seat, so that leaving and joining again heals nobody. */
    public final int[] healthOnLeaving = {NEVER_LEFT, NEVER_LEFT, NEVER_LEFT, NEVER_LEFT};

    /** The seat of whoever last set off a trigger or a wave, or an entity's script that set a flag or a variable. */
    public int actingSeat;

    private final List<Player> players = new ArrayList<>();

    @Derived
    private final Level level;

    @Derived
    private final Terrain terrain;

    PlayerList(Level level, Terrain terrain) {
        this.level = level;
        this.terrain = terrain;
    }

    /** Seats a player at the level's start. The room's rules must be made anew afterwards, as after {@link #remove}. */
    public Player add(int seat, String entityId) {
        Entity entity = new Entity(entityId, level.catalog().hero(), level.start(), 0);
        Player player = new Player(seat, entity, terrain);
        int index = 0;
        while (index < size() && get(index).seat < seat) {
            index++;
        }
        players.add(index, player);
        return player;
    }

    public void remove(Player player) {
        players.remove(player);
        player.entity.player = null;
    }

    public int size() {
        return players.size();
    }

    public Player get(int index) {
        return players.get(index);
    }

    public int indexOf(@Nullable Player player) {
        return players.indexOf(player);
    }

    /** For code outside the tick: an iterator allocates. */
    @Override
    public Iterator<Player> iterator() {
        return players.iterator();
    }

    public @Nullable Player inSeat(int seat) {
        for (int i = 0; i < size(); i++) {
            if (get(i).seat == seat) {
                return get(i);
            }
        }
        return null;
    }

    /** The seats that are taken. */
    public List<Integer> seats() {
        List<Integer> seats = new ArrayList<>();
        players.forEach(player -> seats.add(player.seat));
        return seats;
    }

    /** The first who is up, or else the first. */
    public Player leader() {
        for (int i = 0; i < size(); i++) {
            if (get(i).isUp()) {
                return get(i);
            }
        }
        return get(0);
    }

    /** Whom the room's scripts mean by the player: the one who last set one off, while they are up. */
    public Player acting() {
        Player actor = inSeat(actingSeat);
        return actor != null && actor.isUp() ? actor : leader();
    }

    /** The nearest who is up, or the first if none is. */
    public Player nearest(Vector3dc point) {
        Player nearest = size() == 1 ? null : nearestUp(point, null);
        return nearest == null ? get(0) : nearest;
    }

    /** The nearest other player who is up. */
    public @Nullable Player nearestFriend(Player player) {
        return nearestUp(player.entity.position(), player);
    }

    private @Nullable Player nearestUp(Vector3dc point, @Nullable Player except) {
        Player nearest = null;
        double shortest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < size(); i++) {
            double distance = get(i).entity.position().distanceSquared(point);
            if (get(i) != except && get(i).isUp() && distance < shortest) {
                nearest = get(i);
                shortest = distance;
            }
        }
        return nearest;
    }

    /** Pass a test that captures nothing, so that the call allocates nothing. */
    public boolean any(Predicate<Player> test) {
        for (int i = 0; i < size(); i++) {
            if (test.test(get(i))) {
                return true;
            }
        }
        return false;
    }

    public boolean areAllDown() {
        return !any(player -> !player.isDown());
    }

    /** Whether any other player is alive, so that this one's death costs no life. */
    public boolean hasLivingFriend(Player player) {
        for (int i = 0; i < size(); i++) {
            if (get(i) != player && !get(i).isDown()) {
                return true;
            }
        }
        return false;
    }

    /** The first who {@link Player#isIn} a box. */
    public @Nullable Player firstIn(Box box, boolean mustLive) {
        for (int i = 0; i < size(); i++) {
            if (get(i).isIn(box, mustLive)) {
                return get(i);
            }
        }
        return null;
    }

    /** Comes before {@link #walk}, and before all else that may refer to a player's entity. */
    void walkSeats(StateWalk walk) {
        int count = walk.integer(size());
        List<Player> before = new ArrayList<>(players);
        if (walk.restores()) {
            players.clear();
        }
        for (int i = 0; i < count; i++) {
            int seat = walk.integer(walk.restores() ? 0 : get(i).seat);
            String entityId = walk.constant(walk.restores() ? null : get(i).entity.id);
            walk.introduce((walk.restores() ? seatAgain(before, seat, entityId) : get(i)).entity);
        }
    }

    /** Whoever plays both before a restore and after it stays the same object. */
    private Player seatAgain(List<Player> before, int seat, String entityId) {
        for (Player player : before) {
            if (player.seat == seat && player.entity.id.equals(entityId)) {
                players.add(player);
                return player;
            }
        }
        return add(seat, entityId);
    }

    void walk(StateWalk walk) {
        players.forEach(player -> player.walk(walk));
        actingSeat = walk.integer(actingSeat);
        for (int seat = 0; seat < Player.MOST; seat++) {
            healthOnLeaving[seat] = walk.integer(healthOnLeaving[seat]);
        }
    }
}
