package orbfall.core.world;

/** What an enemy of a Brawl's wave is worth, and how much of that has been scored. */
public final class Bounty {
    public Entity enemy;

    /** In points. */
    public int worth;

    /** The multiple of its worth that has been scored. */
    public int paid;

    public Bounty(Entity enemy, int worth) {
        this.enemy = enemy;
        this.worth = worth;
    }
}
