package orbfall.core.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.input.Input;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/**
 * A bot for each player. The leader follows the walkthrough, and the others are its {@link Companion}s. Another takes
 * the lead when it is down or has left.
 */
public final class BotTeam {
    private final Bot bot;
    private final int firstLeader;
    private final Map<Player, Companion> companions = new LinkedHashMap<>();
    private @Nullable Leader leader;

    public BotTeam(Bot bot) {
        this(bot, 0);
    }

    /** {@code firstLeader} is the seat that leads as each room begins, if it is taken. */
    public BotTeam(Bot bot, int firstLeader) {
        this.bot = bot;
        this.firstLeader = firstLeader;
    }

    /** The input for the next tick, by seat. */
    public List<Input> next(World world) {
        Leader lead = chooseLeader(world);
        List<Input> inputs = new ArrayList<>(Collections.nCopies(Player.MOST, Input.NONE));
        inputs.set(lead.player.seat, lead.next());
        for (Player player : world.players) {
            if (player != lead.player) {
                Companion companion = companions.computeIfAbsent(player, who -> new Companion(world, who));
                inputs.set(player.seat, companion.next(lead));
            }
        }
        return inputs;
    }

    /** Whether this player was the one to follow the walkthrough in the last tick. */
    public boolean isLedBy(Player player) {
        return leader != null && leader.player == player;
    }

    private Leader chooseLeader(World world) {
        if (leader == null || leader.world != world) {
            companions.clear();
            Player first = world.players.inSeat(firstLeader);
            leader = new Leader(world, first == null ? world.firstPlayer() : first, bot);
        }
        Player player = leader.player;
        boolean hasLeft = world.players.inSeat(player.seat) != player;
        Player successor = world.players.leader();
        if (hasLeft || (player.isDown() && successor.isUp())) {
            leader = new Leader(world, successor, bot);
        }
        return leader;
    }
}
