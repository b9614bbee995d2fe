package orbfall.core.brawl;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.BrawlSpec;
import orbfall.core.math.Rng;

/** Who comes in a wave, how tough they are, and what each is worth. A wave is worth the same to any number of players. */
final class WavePlan {
    /** One enemy. {@code spot} picks among the free spots, from 0 up to 1. */
    record Member(BrawlSpec.Foe foe, double spot) {}

    // What a wave may cost.
    private static final int FIRST_BUDGET = 4;
    private static final int BUDGET_PER_WAVE = 2;

    /** A guardian's escort has the usual budget divided by this. */
    private static final int ESCORT_DIVISOR = 3;

    /** More could not be read. Past this a wave grows by tougher enemies, and then by their health. */
    private static final int MOST_FOES = 8;

    private static final int MORE_FOES_PER_FRIEND = 2;
    private static final int POINTS_PER_COST = 10;
    private static final int WAVES_PER_EXTRA_DAMAGE = 16;

    /** A guardian has its model's health in the fifth wave, and as much again for each so many waves after. */
    private static final int GUARDIAN_DOUBLING_WAVES = 15;

    private static final int FIRST_GUARDIAN_WAVE = 5;
    private static final int GUARDIAN_POINTS_PER_WAVE = 100;

    final List<Member> members = new ArrayList<>();

    private final int number;
    private final int players;
    private final int points;
    private final int cost;
    private final int extraHealth;

    /** How many would come for these players if there were no limit. */
    private final int wanted;

    /** {@code number} counts from 1. */
    WavePlan(BrawlSpec arena, int number, int players, Rng random) {
        this.number = number;
        this.players = players;
        int budget = (FIRST_BUDGET + BUDGET_PER_WAVE * (number - 1)) / (arena.hasGuardian() ? ESCORT_DIVISOR : 1);
        for (int room = MOST_FOES; room > 0 && budget > 0; room--) {
            BrawlSpec.Foe foe = choose(arena, budget / room, random);
            budget -= foe.cost();
            members.add(new Member(foe, random.next()));
        }
        extraHealth = Math.max(0, budget) / MOST_FOES;
        points = costOfMembers() * POINTS_PER_COST;

        int drawn = members.size();
        wanted = forPlayers(drawn);
        while (members.size() < Math.min(wanted, MOST_FOES + MORE_FOES_PER_FRIEND * (players - 1))) {
            members.add(members.get(members.size() - drawn));
        }
        cost = costOfMembers();
    }

    /** The health of a member whose model has so much. Those that there was no room for add to it. */
    int health(int usual) {
        return (int) ((long) (usual + extraHealth) * wanted / members.size());
    }

    /** A member's share of the points. The shares are rounded so that they add up. */
    int bounty(int index) {
        int before = 0;
        for (int i = 0; i < index; i++) {
            before += members.get(i).foe.cost();
        }
        return points * (before + members.get(index).foe.cost()) / cost - points * before / cost;
    }

    /** Friends raise one another, so that nothing else would ever end their Brawl: for them it grows sooner. */
    int extraDamage() {
        return forPlayers(number) / WAVES_PER_EXTRA_DAMAGE;
    }

    int guardianHealth(int usual) {
        int later = Math.max(0, number - FIRST_GUARDIAN_WAVE);
        return forPlayers(usual + (int) ((long) usual * later / GUARDIAN_DOUBLING_WAVES));
    }

    int guardianBounty() {
        return GUARDIAN_POINTS_PER_WAVE * number;
    }

    /** Each further player adds half as much again. */
    private int forPlayers(int amount) {
        return amount + (amount * (players - 1) + 1) / 2;
    }

    private int costOfMembers() {
        int total = 0;
        for (Member member : members) {
            total += member.foe.cost();
        }
        return total;
    }

    /** Any foe whose time has come. One that is too cheap to use up the budget is drawn again, once. */
    private BrawlSpec.Foe choose(BrawlSpec arena, int fairCost, Rng random) {
        List<BrawlSpec.Foe> due = new ArrayList<>();
        for (BrawlSpec.Foe foe : arena.foes()) {
            if (foe.from() <= number) {
                due.add(foe);
            }
        }
        BrawlSpec.Foe first = due.get(random.below(due.size()));
        return first.cost() >= fairCost ? first : due.get(random.below(due.size()));
    }
}
