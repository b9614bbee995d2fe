package orbfall.core.brawl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import orbfall.core.level.Boon;
import orbfall.core.level.BrawlSpec;
import orbfall.core.math.Rng;
import orbfall.core.model.Action;
import orbfall.core.model.Choice;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Offers boons, and runs the scripts of those that are held. */
final class Boons {
    private static final int OFFERED = 3;

    private final World world;
    private final List<Boon> all;

    Boons(World world, List<Boon> all) {
        this.world = world;
        this.all = all;
    }

    /** Asks the players to choose. Any answer opens the way on. */
    void offer() {
        List<Choice> choices = new ArrayList<>();
        for (Boon boon : nextOffer()) {
            List<Action> script = new ArrayList<>(List.of(new Action.SetFlag(BrawlSpec.MOVES_ON, true)));
            if (!boon.flag().isEmpty()) {
                script.add(new Action.SetFlag(boon.flag(), true));
            }
            script.addAll(boon.onPick());
            choices.add(new Choice(boon.id(), script));
        }
        world.dialogue.lines.add(new Dialogue.Line("", "", choices, Dialogue.BOON_OFFER));
    }

    void run(Function<Boon, List<Action>> hook, Entity self) {
        for (Boon boon : all) {
            if (isHeld(boon)) {
                world.cue(hook.apply(boon), self);
            }
        }
    }

    int landFactor(int usual) {
        int factor = usual;
        for (Boon boon : all) {
            factor = isHeld(boon) ? Math.max(factor, boon.landFactor()) : factor;
        }
        return factor;
    }

    /**
     * The next three of a deck that the seed has shuffled, so that no choice changes a later offer. When the deck comes
     * round again, those that are held give way to the one that can be had any number of times.
     */
    private List<Boon> nextOffer() {
        List<Boon> deck = new ArrayList<>();
        List<Boon> spares = new ArrayList<>();
        Rng random = Circuit.random(world.run, Circuit.BOON_STREAM);
        for (Boon boon : all) {
            if (boon.flag().isEmpty()) {
                spares.add(boon);
            } else {
                deck.add(random.below(deck.size() + 1), boon);
            }
        }
        List<Boon> offer = new ArrayList<>();
        for (int i = 0; i < OFFERED; i++) {
            Boon boon = deck.get((world.run.brawl.route.size() * OFFERED + i) % deck.size());
            if (!isHeld(boon)) {
                offer.add(boon);
            }
        }
        if (offer.size() < OFFERED) {
            offer.addAll(spares);
        }
        return offer;
    }

    private boolean isHeld(Boon boon) {
        return !boon.flag().isEmpty() && world.run.allows(boon.flag());
    }
}
