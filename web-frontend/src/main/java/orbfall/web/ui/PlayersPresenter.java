package orbfall.web.ui;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Exit;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.RoomProgress;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;

/** Reports who plays, each one's hearts and state, and the count at an exit. With one player it shows nothing. */
@OnDemand(Part.REST)
final class PlayersPresenter {
    /** Tiles above an exit's floor at which its count stands, clear of those who wait there. */
    private static final double OVER_EXIT = 3;

    /** One seat's part of the HUD. */
    private static final class Seat {
        final HudView.PlayerCard card;
        final PromptPresenter prompt;
        final ChangeDetector hearts = new ChangeDetector();
        final ChangeDetector state = new ChangeDetector();
        final ChangeDetector weapon = new ChangeDetector();

        Seat(HudView.PlayerCard card, PromptPresenter prompt) {
            this.card = card;
            this.prompt = prompt;
        }
    }

    /** The share of the picture, from its top, that the HUD covered in the last frame. */
    float coveredTop;

    private final HudView.Players view;
    private final List<Seat> seats = new ArrayList<>();
    private final ChangeDetector taken = new ChangeDetector();
    private final ChangeDetector exitCount = new ChangeDetector();
    private final ChangeDetector exitPlace = new ChangeDetector();

    PlayersPresenter(HudView.Players view) {
        this.view = view;
        for (int seat = 0; seat < Player.MOST; seat++) {
            seats.add(new Seat(view.cardOf(seat), new PromptPresenter(view.promptOf(seat))));
        }
    }

    PromptPresenter promptOf(Player player) {
        return seats.get(player.seat).prompt;
    }

    void update(World world, ScreenPoint point) {
        int bits = 0;
        for (int i = 0; world.players.size() > 1 && i < world.players.size(); i++) {
            bits |= 1 << world.players.get(i).seat;
            updateCard(world, world.players.get(i));
        }
        if (taken.changes(bits, 0)) {
            view.showSeats(bits);
        }
        if (bits != 0) {
            coveredTop = view.getCoveredTop();
        }
        updateExitCount(world.progress, point);
    }

    private void updateCard(World world, Player player) {
        Seat seat = seats.get(player.seat);
        Entity entity = player.entity;
        if (seat.hearts.changes(entity.vitals.health, world.gifts.fullHealth())) {
            seat.card.showHearts(entity.vitals.health, world.gifts.fullHealth());
        }
        if (seat.state.changes(player.isDown() ? player.reviveTicks : -1, player.isFloating() ? 1 : 0)) {
            seat.card.showState(player.isDown(), player.isFloating(), player.reviveTicks / (float) Player.REVIVE_TICKS);
        }
        Entity held = entity.weapon();
        int blows = held == null ? 0 : held.vitals.health;
        if (seat.weapon.changes(blows, 0)) {
            seat.card.showWeapon(blows);
        }
    }

    private void updateExitCount(RoomProgress progress, ScreenPoint point) {
        Exit exit = progress.exitAhead;
        int ticksLeft = RoomProgress.EXIT_COUNT - progress.exitTicks;
        int seconds = exit == null ? 0 : ticksLeft / Simulation.TICKS_PER_SECOND + 1;
        if (exitCount.changes(seconds, 0)) {
            view.showExitCount(seconds);
        }
        if (exit != null) {
            point.locate(exit.box().centre(), OVER_EXIT - (exit.box().maxY - exit.box().minY) / 2);
            if (exitPlace.changes(point.x, point.y)) {
                view.placeExitCount(point.x, point.y);
            }
        }
    }
}
