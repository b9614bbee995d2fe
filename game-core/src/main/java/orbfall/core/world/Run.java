package orbfall.core.world;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.level.Outfit;
import orbfall.core.math.Hasher;

/** One playthrough: what outlasts a room. */
public final class Run {
    public static final int FULL_LIVES = 3;

    public final int seed;

    /** Ticks since the run began, held ones included. */
    public int tick;

    public int lives = FULL_LIVES;
    public int coins;

    /** The ids of the orbs picked up in this run, in order. Its size is the orb count. */
    public final List<Integer> orbs = new ArrayList<>();

    /** Every orb id ever picked up, which outlasts the run. */
    public final List<Integer> orbsEver = new ArrayList<>();

    public final Set<String> flags = new LinkedHashSet<>();

    /** The models that follow the player, in order. */
    public final Set<String> followers = new LinkedHashSet<>();

    public final Set<Outfit.Tool> tools = new LinkedHashSet<>();
    public final Set<Outfit.Gift> gifts = new LinkedHashSet<>();

    /** The host's functions that scripts have called, which a replay of this run needs. */
    public final Set<String> hostScripts = new LinkedHashSet<>();

    /** Counts through the whole run, so that an id from an earlier room finds nothing in this one. */
    private int idsMade;

    public Run(int seed) {
        this.seed = seed;
    }

    /** Whether a flag is set. The empty name asks for nothing. */
    public boolean allows(String flag) {
        return flag.isEmpty() || flags.contains(flag);
    }

    public void setFlag(String flag, boolean on) {
        if (on) {
            flags.add(flag);
        } else {
            flags.remove(flag);
        }
    }

    public void equip(Outfit outfit) {
        followers.addAll(outfit.followers());
        tools.addAll(outfit.tools());
        gifts.addAll(outfit.gifts());
    }

    public String newId() {
        return "#" + ++idsMade;
    }

    void hash(Hasher hasher) {
        hasher.add(seed)
                .add(tick)
                .add(lives)
                .add(coins)
                .add(idsMade)
                .add(tools.size())
                .add(gifts.size());
        flags.forEach(hasher::add);
        for (int orb : orbs) {
            hasher.add(orb);
        }
    }
}
