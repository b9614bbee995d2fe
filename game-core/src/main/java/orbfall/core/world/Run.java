package orbfall.core.world;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.level.Boon;
import orbfall.core.level.Exit;
import orbfall.core.level.GameSpec;
import orbfall.core.level.Realm;
import orbfall.core.math.Lists;
import orbfall.core.math.Rng;
import orbfall.core.model.Gift;
import orbfall.core.model.Loadout;
import orbfall.core.model.Loot;
import orbfall.core.model.Story;
import orbfall.core.model.Variable;

/** One playthrough: what outlasts a room. */
public final class Run {
    /** The lives of a run whose game does not say otherwise. */
    public static final int FULL_LIVES = 3;

    /** Of coins, and of lives. */
    public static final int MOST = 999_999;

    public final int seed;

    /** Where it is. Empty until it has begun. */
    public String room = "";

    public String realm = Realm.MAIN;

    /** The last hub that it has been in, or empty. */
    public String hub = "";

    public String hubRealm = Realm.MAIN;

    /** Ticks since the run began, held ones included. */
    public int tick;

    // For the results, over all its sittings.
    public int playedTicks;
    public int falls;

    /** Whether a player has touched the controls in this sitting. Until then it may be running behind the title. */
    public boolean isClockStarted;

    public int lives = FULL_LIVES;
    public int coins;

    // The assists. They are settings, so a save does not hold them with the run.
    public boolean unharmed;

    /** A slower game plays by the same rules, so it has the same hash. */
    @Unhashed
    public boolean slowed;

    /** Whether the player may rewind, which no rule asks. */
    @Unhashed
    public boolean rewinds;

    // A Brawl is never taken up again, so a save holds only its best scores.
    public int brawlWaves;
    public int score;
    public final BrawlProgress brawl = new BrawlProgress();

    @Unhashed
    public int bestScore;

    @Unhashed
    public int bestAssistedScore;

    /** Whether an assist has been on during any fight of this Brawl. */
    @Unhashed
    public boolean isScoreAssisted;

    /** The ids of the orbs picked up in this run, in order. Its size is the orb count. */
    public final Set<Integer> orbs = new LinkedHashSet<>();

    /** Those of them that a false orb brought. */
    public final Set<Integer> falseOrbs = new LinkedHashSet<>();

    /** Every orb id ever picked up, which outlasts the run. */
    @Unhashed
    public final Set<Integer> orbsEver = new LinkedHashSet<>();

    public final Set<String> flags = new LinkedHashSet<>();

    /** By name. Each value is as {@link Variable} has it. Change them with {@link #setVariable}. */
    public final Map<String, Object> variables = new LinkedHashMap<>();

    /** Goes up with each change to the variables, so that a save need not compare them on every tick. */
    @Derived
    public int variablesRevision;

    /** The models that follow the player, in order. */
    public final Set<String> followers = new LinkedHashSet<>();

    public final Set<Loadout.Tool> tools = new LinkedHashSet<>();
    public final Set<String> gifts = new LinkedHashSet<>();

    /** The host's functions that scripts have called, which a replay of this run needs. */
    public final Set<String> hostScripts = new LinkedHashSet<>();

    /** Counts through the whole run, so that an id from an earlier room finds nothing in this one. */
    private int idsMade;

    public Run(int seed) {
        this.seed = seed;
    }

    /** As a game has a new one begin. */
    public Run(int seed, GameSpec game) {
        this(seed);
        lives = game.lives();
    }

    /** Whether a flag is set. The empty name asks for nothing. */
    public boolean allows(String flag) {
        return flag.isEmpty() || flags.contains(flag);
    }

    public boolean isOpen(Exit exit) {
        return allows(exit.flag()) && canPay(exit);
    }

    /** Whether it has the orbs and the tools that an exit asks for. */
    public boolean canPay(Exit exit) {
        for (int i = 0; i < exit.tools().size(); i++) {
            if (!tools.contains(exit.tools().get(i))) {
                return false;
            }
        }
        return orbs.size() >= exit.orbs();
    }

    /** Which of the great chests has the orb. */
    public int luckyChest() {
        return new Rng(seed).below(Loot.GREAT_CHESTS);
    }

    /** All that a save holds of it. */
    public Run copy() {
        Run copy = new Run(seed);
        copy.room = room;
        copy.realm = realm;
        copy.hub = hub;
        copy.hubRealm = hubRealm;
        copy.lives = lives;
        copy.coins = coins;
        copy.playedTicks = playedTicks;
        copy.falls = falls;
        copy.variables.putAll(variables);
        copy.bestScore = bestScore;
        copy.bestAssistedScore = bestAssistedScore;
        copy.takeOrbsOf(this);
        copy.orbsEver.addAll(orbsEver);
        copy.flags.addAll(flags);
        copy.followers.addAll(followers);
        copy.tools.addAll(tools);
        return copy;
    }

    /** Whether another has come equally far. Time and falls are saved only along with some other change. */
    public boolean hasSameProgress(Run other) {
        return seed == other.seed
                && Math.max(1, lives) == Math.max(1, other.lives)
                && coins == other.coins
                && Lists.haveSameItems(
                        List.of(room, realm, hub, hubRealm),
                        List.of(other.room, other.realm, other.hub, other.hubRealm))
                && Lists.haveSameItems(orbs, other.orbs)
                && Lists.haveSameItems(falseOrbs, other.falseOrbs)
                && Lists.haveSameItems(flags, other.flags)
                && Lists.haveSameItems(followers, other.followers)
                && Lists.haveSameItems(tools, other.tools)
                && Lists.haveSameItems(gifts, other.gifts)
                && Lists.haveSameItems(variables.keySet(), other.variables.keySet())
                && Lists.haveSameItems(variables.values(), other.variables.values());
    }

    /** Adds the orbs of another copy of this run, false ones too, and their gifts. */
    public void takeOrbsOf(Run other) {
        orbs.addAll(other.orbs);
        falseOrbs.addAll(other.falseOrbs);
        gifts.addAll(other.gifts);
    }

    /** Adds all that another copy of this run has found for free. A false orb was paid for with that copy's coins. */
    public void takeFindsOf(Run other) {
        for (int orb : other.orbs) {
            if (!other.falseOrbs.contains(orb)) {
                orbs.add(orb);
            }
        }
        gifts.addAll(other.gifts);
        tools.addAll(other.tools);
        followers.addAll(other.followers);
        if (hub.isEmpty()) {
            hub = other.hub;
            hubRealm = other.hubRealm;
        }
    }

    public void setFlag(String flag, boolean on) {
        if (on) {
            flags.add(flag);
        } else {
            flags.remove(flag);
        }
    }

    public void setVariable(String name, Object value) {
        Object old = variables.put(name, value);
        variablesRevision += old != null && old.getClass() == value.getClass() && Variable.isSame(old, value) ? 0 : 1;
    }

    public void equip(Loadout loadout) {
        followers.addAll(loadout.followers());
        tools.addAll(loadout.tools());
        gifts.addAll(loadout.gifts());
    }

    public int coinsAfterGameOver() {
        return coins / 2;
    }

    /** A game over costs half the coins. Orbs are never lost. */
    public void settleGameOver(int fullLives) {
        lives = fullLives;
        coins = coinsAfterGameOver();
        endBrawl();
    }

    public void rewardReturnToHub(Story story) {
        lives = Math.min(MOST, lives + (int) story.total(Gift.LIVES_AT_HUB, gifts));
    }

    public void endBrawl() {
        brawlWaves = 0;
        score = 0;
        isScoreAssisted = false;
        brawl.reset();
    }

    public void addScore(int points) {
        score += points;
        if (brawl.isPractice) {
            return;
        }
        if (isScoreAssisted) {
            bestAssistedScore = Math.max(bestAssistedScore, score);
        } else {
            bestScore = Math.max(bestScore, score);
        }
    }

    /** The best of the scores that this Brawl's is to be compared with. */
    public int scoreToBeat() {
        return isScoreAssisted ? bestAssistedScore : bestScore;
    }

    /** The ids of the boons that it holds, in the order in which they were chosen. */
    public List<String> boons() {
        List<String> boons = new ArrayList<>();
        for (String flag : flags) {
            if (flag.startsWith(Boon.FLAG_PREFIX)) {
                boons.add(flag.substring(Boon.FLAG_PREFIX.length()));
            }
        }
        return boons;
    }

    public String newId() {
        return "#" + ++idsMade;
    }

    /** The record of orbs and the best scores outlast the run, so a restore leaves them as they are. */
    void walk(StateWalk walk) {
        walk.integer(seed);
        room = walk.constant(room);
        realm = walk.constant(realm);
        hub = walk.constant(hub);
        hubRealm = walk.constant(hubRealm);
        tick = walk.integer(tick);
        lives = walk.integer(lives);
        coins = walk.integer(coins);
        playedTicks = walk.integer(playedTicks);
        falls = walk.integer(falls);
        isClockStarted = walk.flag(isClockStarted);
        walk.variables(variables);
        unharmed = walk.flag(unharmed);
        brawlWaves = walk.integer(brawlWaves);
        score = walk.integer(score);
        brawl.walk(walk);
        walk.constants(orbs);
        walk.constants(falseOrbs);
        walk.constants(flags);
        walk.constants(followers);
        walk.constants(tools);
        walk.constants(gifts);
        walk.constants(hostScripts);
        idsMade = walk.integer(idsMade);
        if (!walk.hashes()) {
            slowed = walk.flag(slowed);
            rewinds = walk.flag(rewinds);
            isScoreAssisted = walk.flag(isScoreAssisted);
        }
    }
}
