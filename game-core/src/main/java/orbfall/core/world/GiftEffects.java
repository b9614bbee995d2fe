package orbfall.core.world;

import orbfall.core.json.FlagProperty;
import orbfall.core.json.Property;
import orbfall.core.model.Gift;

/** What the run's gifts come to in a room. */
@Derived
public final class GiftEffects {
    private final World world;

    GiftEffects(World world) {
        this.world = world;
    }

    /** The sum of one of {@link Gift}'s effects. */
    public double total(Property<?> effect) {
        return world.story().total(effect, world.run.gifts);
    }

    public boolean has(FlagProperty effect) {
        return total(effect) > 0;
    }

    /** Whether they allow another smart bomb on this visit. */
    public boolean hasSmartBomb() {
        return world.progress.smartBombsUsed < total(Gift.SMART_BOMBS);
    }

    /** A player's most health. */
    public int fullHealth() {
        return world.firstPlayer().entity.model.health().points() + (int) total(Gift.HEALTH);
    }

    /** Gives the run a gift. One that adds a heart adds it full. */
    public void grant(String gift) {
        int before = fullHealth();
        world.run.gifts.add(gift);
        for (Player player : world.players) {
            player.entity.vitals.health += player.entity.death == null ? fullHealth() - before : 0;
        }
    }
}
