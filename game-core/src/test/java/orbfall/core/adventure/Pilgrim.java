package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotTeam;
import orbfall.core.bot.BotType;
import orbfall.core.level.Exit;
import orbfall.core.level.Realm;
import orbfall.core.level.WalkthroughStep;
import orbfall.core.math.Scalars;
import orbfall.core.model.Loot;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;

/** Plays the adventure from room to room through input alone. In a hub it takes the gate that it is told to. */
final class Pilgrim {
    /** Four hours. */
    private static final int PATIENCE = 4 * 3600 * 60;

    final Play play;

    private final Bot bot;
    private final BotTeam team;
    private Predicate<Exit> gate = exit -> true;

    Pilgrim(int seed) {
        play = Play.builtIn(Room.FIRST, seed);
        bot = new Bot(BotType.EXACT, seed)
                .thorough(level -> level.entities().stream()
                        .anyMatch(placed -> !placed.model().loot().prize().isEmpty()))
                .toward(exit -> !play.world().level.isHub() || gate.test(exit));
        team = new BotTeam(bot);
    }

    Run run() {
        return play.world().run;
    }

    /** Takes gates whose orbs are missing, until it is in a hub with so many. */
    Pilgrim gather(int orbs) {
        return travel(
                exit -> exit.orbId() != Loot.NO_ORB && !run().orbs.contains(exit.orbId()),
                () -> run().orbs.size() >= orbs && play.world().level.isHub());
    }

    /** Goes from a hub to that of another world. */
    Pilgrim cross(String realm) {
        String way = realm.equals(Realm.MAIN) ? "lighthouse" : realm + "-bridge";
        return travel(exit -> exit.to().equals(way), () -> run().realm.equals(realm));
    }

    String faceTheWarden() {
        travel(exit -> exit.to().equals("lamp-room"), () -> play.world().progress.ending != null);
        return play.world().progress.ending;
    }

    /** Walks up to a ware in the hub, and presses Use. */
    void buy(Entity ware) {
        Bot shopper = new Bot(BotType.EXACT, 0)
                .following(List.of(new WalkthroughStep(WalkthroughStep.Verb.GO, ware.position(), "", 0)));
        for (int ticks = 0;
                play.world().dialogue.open || Scalars.flatDistance(play.at(), ware.position()) > 0.4;
                ticks++) {
            assertThat(ticks).as("ticks on the way to " + ware.id).isLessThan(Trial.PATIENCE);
            play.hold(shopper.next(play.world()), 1);
        }
        play.tap(Play.USE);
    }

    private Pilgrim travel(Predicate<Exit> nextGate, BooleanSupplier hasArrived) {
        gate = nextGate;
        while (!hasArrived.getAsBoolean()) {
            if (play.tick() > PATIENCE || play.world().age > 2 * Trial.PATIENCE) {
                throw new AssertionError("Stuck in %s (%s): %s, with the orbs %s"
                        .formatted(run().room, run().realm, bot.describeProgress(play.world()), run().orbs));
            }
            play.session.events().clear();
            play.session.tick(team.next(play.world()));
        }
        return this;
    }
}
