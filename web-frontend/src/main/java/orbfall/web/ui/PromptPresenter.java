package orbfall.web.ui;

import orbfall.core.item.UseButton;
import orbfall.core.json.Words;
import orbfall.core.math.Scalars;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;
import org.jspecify.annotations.Nullable;

/** Decides what the prompt over one player asks for. */
final class PromptPresenter {
    /** Ticks after which a floating player is told that they need not wait for safe ground. */
    private static final int LONG_FLOAT = 120;

    // Where several play, a prompt stands over the hat, or over one who lies: so many tiles above the feet.
    private static final double OVER_HAT = 1.85;
    private static final double OVER_FALLEN = 0.9;

    /** Tiles from its player within which a prompt could cover a friend. */
    private static final double COVERED = 3;

    /** What a player who is not on their feet can do, or needs. */
    private enum Need {
        FREE,
        LAND,
        REVIVE
    }

    private final HudView.Prompt view;
    private final ChangeDetector owner = new ChangeDetector();
    private final ChangeDetector hasUse = new ChangeDetector();
    private final ChangeDetector prompt = new ChangeDetector();
    private final ChangeDetector place = new ChangeDetector();
    private @Nullable UseButton useButton;

    PromptPresenter(HudView.Prompt view) {
        this.view = view;
    }

    void update(World world, Player player, Tutorial.@Nullable Lesson lesson, ScreenPoint point) {
        Entity entity = player.entity;
        if (owner.changes(entity) || useButton == null) {
            useButton = new UseButton(world, entity);
        }
        boolean isInControl = world.hold() == null && !world.staging.isScene;
        boolean isFree = player.isUp() && !entity.isBurdened() && entity.vitals.stance == CombatState.READY;
        Entity thing = isFree && isInControl ? useButton.inReach() : null;

        // A friend is so often in reach that lifting one is taught once, and not offered each time.
        boolean isFriend = thing != null && thing.isPlayer();
        UseButton.Verb verb = thing == null || isFriend ? null : useButton.verbFor(thing);
        int price =
                thing != null && verb == UseButton.Verb.BUY ? thing.model.loot().price() : 0;
        int shortfall = Math.max(0, price - world.run.coins);
        boolean isUseful = (verb != null && shortfall == 0) || entity.links.held != null || world.players.size() > 1;
        if (hasUse.changes(isUseful)) {
            view.showUseButton(isUseful);
        }

        Enum<?> action = isInControl ? actionFor(world, player, lesson, verb) : null;
        if (prompt.changes(action != null ? action : verb, price, shortfall)) {
            show(action, verb, price, shortfall);
        }
        if (action != null || verb != null) {
            place(world, player, point);
        }
    }

    /** It goes up over any friends whom it would cover. Its shape says whose it is. */
    private void place(World world, Player player, ScreenPoint point) {
        point.locate(player.entity, 0, height(world, player));
        int x = point.x;
        int y = point.y;
        for (int i = 0; i < world.players.size(); i++) {
            Player friend = world.players.get(i);
            if (Scalars.flatDistance(friend.entity.position(), player.entity.position()) < COVERED) {
                point.locate(friend.entity, 0, height(world, friend));
                y = Math.min(y, point.y);
            }
        }
        if (place.changes(x, y)) {
            view.place(x, y);
        }
    }

    /** What is asked for in place of what Use would do, if anything is. */
    private static @Nullable Enum<?> actionFor(
            World world, Player player, Tutorial.@Nullable Lesson lesson, UseButton.@Nullable Verb verb) {
        if (player.isDown()) {
            boolean waits =
                    player.entity.isCorpse() && player.reviveTicks == 0 && world.players.hasLivingFriend(player);
            return waits && !player.isFloating() && !player.isCarried() ? Need.REVIVE : null;
        } else if (player.isCarried()) {
            return Need.FREE;
        } else if (player.isAway()) {
            return player.floatTicks > LONG_FLOAT ? Need.LAND : null;
        }
        boolean needsUse = lesson == Tutorial.Lesson.FLOAT || lesson == Tutorial.Lesson.LIFT;
        return needsUse && verb != null ? null : lesson;
    }

    private static double height(World world, Player player) {
        Entity entity = player.entity;
        if (world.players.size() == 1) {
            return entity.body.size.y();
        }
        return player.isDown() ? OVER_FALLEN : OVER_HAT * entity.model.body().scale();
    }

    private void show(@Nullable Enum<?> action, UseButton.@Nullable Verb verb, int price, int shortfall) {
        if (action != null) {
            view.showAction(Words.of(action));
        } else if (verb == null) {
            view.hide();
        } else if (shortfall > 0) {
            view.showShortfall(shortfall);
        } else {
            view.showUse(Words.of(verb), price);
        }
    }
}
