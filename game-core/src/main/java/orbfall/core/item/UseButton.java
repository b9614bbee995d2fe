package orbfall.core.item;

import static java.util.Objects.requireNonNull;

import java.util.function.Predicate;
import orbfall.core.event.EventType;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Model;
import orbfall.core.orb.Orbs;
import orbfall.core.world.Entity;
import orbfall.core.world.NearestSearch;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** What the Use button would do to the things around the player, and doing it. */
public final class UseButton {
    /** What can be done to a thing. */
    public enum Verb {
        LIFT,
        TAKE,
        BUY,
        OPEN,
        TALK
    }

    private static final double REACH = 0.85;

    private final World world;
    private final Entity player;
    private final NearestSearch search;
    private final Predicate<Entity> isUsable = this::isUsable;
    private final Predicate<Entity> isUsableThing = this::isUsableThing;

    public UseButton(World world, Entity player) {
        this.world = world;
        this.player = player;
        search = new NearestSearch(world.bodyGrid, world.budget);
    }

    /** The nearest thing that the player could use now. A living friend comes last, as one is so often in the way. */
    public @Nullable Entity inReach() {
        search.area.set(player.body.box).grow(REACH, 0, REACH);
        Entity thing = search.nearest(player.position(), Double.POSITIVE_INFINITY, isUsableThing);
        // Lifted at the top of a jump, a friend could be put on a ledge that no room expects anyone to reach.
        return thing != null || world.players.size() == 1 || !player.body.grounded
                ? thing
                : search.nearest(player.position(), Double.POSITIVE_INFINITY, isUsable);
    }

    public @Nullable Verb verbFor(Entity thing) {
        Model model = thing.model;
        if (thing == player || !thing.isPresent() || !thing.isLoose() || Orbs.isBlank(world.run, thing)) {
            return null;
        } else if (thing.isAlive()
                && !thing.isPlayer()
                && !model.hooks().onUse().isEmpty()) {
            return model.isObstacle() ? Verb.OPEN : Verb.TALK;
        } else if (model.is(ItemMode.PICKUP) && model.loot().price() > 0) {
            // An id that has counted already would be coins for nothing.
            return world.run.orbs.contains(thing.orbId) ? null : Verb.BUY;
        } else if (player.links.held != null || !Carrying.isLiftable(thing)) {
            return null;
        } else if (thing.isPlayer() && thing.isAlive() && world.age < thing.vitals.mercyUntil) {
            // A friend who has jumped free gets the time to run.
            return null;
        }
        return model.is(ItemMode.WEAPON) ? Verb.TAKE : Verb.LIFT;
    }

    /** Call only for what is {@link #inReach}. */
    public void use(Entity thing) {
        switch (requireNonNull(verbFor(thing))) {
            case LIFT, TAKE -> Carrying.lift(world, player, thing);
            case OPEN, TALK -> world.cue(thing.model.hooks().onUse(), thing);
            case BUY -> buy(thing);
        }
    }

    private boolean isUsable(Entity thing) {
        return verbFor(thing) != null;
    }

    private boolean isUsableThing(Entity thing) {
        return !(thing.isPlayer() && thing.isAlive()) && isUsable(thing);
    }

    private void buy(Entity ware) {
        int price = ware.model.loot().price();
        if (world.run.coins < price) {
            world.emit(EventType.DEFLECTED, ware);
            return;
        }
        world.run.coins -= price;
        Pickups.take(world, player, ware);
    }
}
