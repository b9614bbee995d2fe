package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;

/** What of a Brawl outlasts a room or a life, besides the run's score and count of waves. */
public final class BrawlProgress {
    /** The ids of the circuit's arenas that have been left behind, in order. */
    public final List<String> route = new ArrayList<>();

    /** The waves that have been beaten in this arena. */
    public int arenaWaves;

    /** The number of players that the wave in hand was made for, or 0 between waves. */
    public int wavePlayers;

    /** For each enemy of that wave, its place in the wave's plan, or -1 once it has been beaten. */
    public final List<Integer> standing = new ArrayList<>();

    /** What each of that wave's blows takes from a player, besides its own damage. */
    public int extraDamage;

    public int guardianHealth;

    /** 0 unless a guardian is being fought. */
    public int guardianFullHealth;

    /** The most players that there have been in any fight. */
    public int mostPlayers;

    /** Whether time has been turned back in this Brawl, whose score is then no record. A restore leaves it set. */
    @Unhashed
    public boolean isPractice;

    public void endWave() {
        wavePlayers = 0;
        standing.clear();
        extraDamage = 0;
        guardianHealth = 0;
        guardianFullHealth = 0;
    }

    void reset() {
        endWave();
        route.clear();
        arenaWaves = 0;
        mostPlayers = 0;
        isPractice = false;
    }

    void walk(StateWalk walk) {
        walk.constants(route);
        arenaWaves = walk.integer(arenaWaves);
        wavePlayers = walk.integer(wavePlayers);
        walk.constants(standing);
        extraDamage = walk.integer(extraDamage);
        guardianHealth = walk.integer(guardianHealth);
        guardianFullHealth = walk.integer(guardianFullHealth);
        mostPlayers = walk.integer(mostPlayers);
    }
}
