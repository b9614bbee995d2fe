package orbfall.core.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.Words;
import orbfall.core.level.Exit;
import orbfall.core.level.Level;
import orbfall.core.loading.OnDemand;

/**
 * How a game's rooms lead to one another. It gives the benefit of the doubt: a flag counts as set once any room that
 * could set it has been reached, and no exit is too dear in orbs or tools.
 */
@OnDemand
public final class RoomGraph {
    /** {@code flag} must be set for it to be open, unless it is empty. */
    private record Way(String to, String flag) {}

    /** A room, in all its worlds together. */
    private static final class Node {
        final List<Way> ways = new ArrayList<>();
        final Set<String> flags = new LinkedHashSet<>();
        boolean canEnd;
        boolean isArena;
    }

    private final Map<String, Node> nodes = new LinkedHashMap<>();

    /** What the game's own file gives every room, through its shared models. */
    private final Node everywhere = new Node();

    RoomGraph() {}

    void addShared(Set<String> flagsSet, boolean endsRun) {
        everywhere.flags.addAll(flagsSet);
        everywhere.canEnd |= endsRun;
    }

    void add(Level room, Set<String> flagsSet, boolean endsRun) {
        Node node = nodes.computeIfAbsent(room.id(), id -> new Node());
        node.flags.addAll(flagsSet);
        node.canEnd |= endsRun || (room.goal() != null && room.exits().isEmpty());
        for (Exit exit : room.exits()) {
            node.ways.add(new Way(exit.to(), exit.flag()));
        }
        if (room.arena() != null) {
            node.isArena = true;
            room.arena().nextRooms().forEach(next -> node.ways.add(new Way(next, "")));
        }
    }

    /** Whether something in a room could set a flag. */
    public boolean canSet(String room, String flag) {
        return everywhere.flags.contains(flag)
                || requireNonNull(nodes.get(room)).flags.contains(flag);
    }

    /**
     * Warns of each room that cannot be reached or left, and if no ending can be reached.
     *
     * @param listed the game's {@code rooms}
     */
    void check(String start, Field listed) {
        Set<String> reached = reachFrom(List.of(start));
        boolean canEnd = everywhere.canEnd;
        for (String id : reached) {
            Node node = requireNonNull(nodes.get(id));
            // A game of endless waves needs no ending.
            canEnd |= node.canEnd || node.isArena;
        }

        // A Brawl is begun from the menu.
        List<String> entrances = new ArrayList<>(List.of(start));
        nodes.forEach((id, node) -> {
            if (node.isArena) {
                entrances.add(id);
            }
        });
        Set<String> playable = reachFrom(entrances);
        for (Field room : listed.members().values()) {
            Node node = requireNonNull(nodes.get(room.key()));
            if (!playable.contains(room.key()) && room.takesWarnings()) {
                room.warn("this room cannot be reached: " + explainUnreached(room.key(), playable));
            } else if (node.ways.isEmpty() && !node.canEnd && !node.isArena && !everywhere.canEnd) {
                room.warn("this room cannot be left: it has no exit and no goal, and nothing in it calls end_run");
            }
        }
        if (!canEnd) {
            listed.warn("no ending can be reached. A run ends at the goal of a room that has no exits, or by end_run");
        }
    }

    private Set<String> reachFrom(Collection<String> entrances) {
        // A flag that nothing sets has a warning of its own, and shuts no exit here.
        Set<String> unset = new LinkedHashSet<>();
        nodes.values().forEach(node -> unset.addAll(node.flags));
        unset.removeAll(everywhere.flags);
        unset.remove("");

        Set<String> reached = new LinkedHashSet<>();
        Map<String, List<String>> roomsBehindFlag = new LinkedHashMap<>();
        Deque<String> due = new ArrayDeque<>(entrances);
        while (!due.isEmpty()) {
            String id = due.remove();
            if (!reached.add(id)) {
                continue;
            }
            Node node = requireNonNull(nodes.get(id));
            for (String flag : node.flags) {
                if (unset.remove(flag)) {
                    due.addAll(roomsBehindFlag.getOrDefault(flag, List.of()));
                }
            }
            for (Way way : node.ways) {
                if (unset.contains(way.flag)) {
                    roomsBehindFlag
                            .computeIfAbsent(way.flag, flag -> new ArrayList<>())
                            .add(way.to);
                } else {
                    due.add(way.to);
                }
            }
        }
        return reached;
    }

    private String explainUnreached(String room, Set<String> reached) {
        for (String from : reached) {
            for (Way way : requireNonNull(nodes.get(from)).ways) {
                if (way.to.equals(room)) {
                    return "the exit from " + Words.quote(from) + " needs the flag " + Words.quote(way.flag)
                            + ", which is set only in rooms that cannot be reached";
                }
            }
        }
        return "no exit leads to it from a room that can";
    }
}
