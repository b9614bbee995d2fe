package orbfall.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import orbfall.core.Play;
import orbfall.core.input.Input;
import orbfall.core.json.Problems;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.junit.jupiter.api.Test;

/**
 * Two or three tabs play one adventure in a seeded order, with reloads, imports, new games and full storage. The model
 * is a ledger of the furthest point of every line of play, which storage must hold after each step.
 * {@code -Dsave.sequences=10000} runs the long sweep.
 */
class SavingModelTest {
    private static final int SEQUENCES = Integer.getInteger("save.sequences", 200);
    private static final int STEPS = 50;

    private final Map<String, Integer> coverage = new LinkedHashMap<>();

    /** What a player would come back to. Each new game has a seed of its own. */
    private record Point(
            int seed, String room, int lives, int coins, Set<Integer> orbs, Set<Integer> bought, Set<String> flags) {
        static Point of(Run run) {
            return of(run, run.room, run.lives, run.coins);
        }

        static Point of(Run run, String room, int lives, int coins) {
            return new Point(
                    run.seed,
                    room,
                    lives,
                    coins,
                    Set.copyOf(run.orbs),
                    Set.copyOf(run.falseOrbs),
                    Set.copyOf(run.flags));
        }

        boolean isAsBegun() {
            return equals(new Point(seed, "first", Run.FULL_LIVES, 0, Set.of(), Set.of(), Set.of()));
        }

        /** Tabs pool what they find for free, so there may be more of that. Everything else is exact. */
        boolean covers(Point other) {
            return seed == other.seed
                    && room.equals(other.room)
                    && lives == other.lives
                    && coins == other.coins
                    && bought.equals(other.bought)
                    && orbs.containsAll(other.orbs)
                    && flags.containsAll(other.flags);
        }
    }

    /** One step along a line of play. It has no {@code from} if an import begins the line, and no {@code to} if another tab took the step. */
    private record Move(Point from, Point to) {}

    /** A tab, and what the model knows of it. */
    private static final class Player {
        Tab tab;
        Point point;
        boolean hasWonRoom;
        boolean wasWarned;

        /** The moves that full storage has kept out of the ledger. */
        final List<Move> unstored = new ArrayList<>();
    }

    @Test
    void nothingGainedIsLostAndNoLossIsDodged() {
        for (int seed = 0; seed < SEQUENCES; seed++) {
            Sequence sequence = new Sequence(seed);
            try {
                sequence.run();
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("sequence " + seed + ": " + sequence.log, e);
            }
        }

        assertThat(coverage)
                .containsKeys(
                        "reload while dying",
                        "reload at game over",
                        "reload in a won room",
                        "write while behind",
                        "false orb bought",
                        "storage freed",
                        "run restored");
    }

    private final class Sequence {
        final List<String> log = new ArrayList<>();
        private final Random random;
        private final SharedStorage storage = new SharedStorage();
        private final List<Player> players = new ArrayList<>();
        private final List<Point> ledger = new ArrayList<>();
        private final List<String> files = new ArrayList<>();
        private int counter = 100;

        Sequence(int seed) {
            random = new Random(seed * 7919L);
        }

        void run() {
            for (int i = 2 + random.nextInt(2); i > 0; i--) {
                Player player = new Player();
                players.add(player);
                reload(player);
            }
            for (int step = 0; step < STEPS; step++) {
                int index = random.nextInt(players.size());
                int choice = random.nextInt(20);
                log.add(index + ":" + choice);
                act(players.get(index), choice);
                checkLedger();
            }
        }

        private void act(Player player, int choice) {
            Tab tab = player.tab;
            switch (choice) {
                case 0, 1 -> pickUp(player, "purse", "");
                case 2 -> pickUp(player, "spare_life", "");
                case 3 -> pickUp(player, "orb", "'orbId': " + ++counter);
                case 4 -> buy(player);
                case 5 -> change(player, () -> tab.play.setFlag("flag" + ++counter, true));
                case 6, 7 -> die(player);
                case 8, 9 -> hold(player, Play.EAST, 1 + random.nextInt(70));
                case 10 -> change(player, () -> tab.play.session.restartRoom());
                case 11 -> change(player, () -> tab.play.session.returnToHub());
                case 12, 13 -> reload(player);
                case 14 -> replace(player, launcher -> launcher.newRun(++counter), null);
                case 15 -> files.add(tab.launcher.exportSave());
                case 16 -> importFile(player);
                case 17 -> restore(player);
                case 18 -> storage.isFull = !storage.isFull && random.nextBoolean();
                default -> hear(player);
            }
            if (choice == 15) {
                hear(player);
            }
        }

        private void pickUp(Player player, String model, String options) {
            player.tab.spawn(model, options);
            hold(player, Input.NONE, 1);
        }

        private void buy(Player player) {
            int before = player.point.bought().size();
            pickUp(player, "false_orb", "'price': 10, 'orbId': " + ++counter);
            hold(player, Play.USE, 1);
            note("false orb bought", player.point.bought().size() > before);
        }

        private void die(Player player) {
            change(player, () -> player.tab.play.damage("player", 99));
            hold(player, Input.NONE, random.nextInt(3) * random.nextInt(100));
        }

        private void hold(Player player, Input input, int ticks) {
            for (int tick = 0; tick < ticks; tick++) {
                change(player, () -> player.tab.play.hold(input, 1));
            }
        }

        /** Changes the running game, and then lets it save. */
        private void change(Player player, Runnable action) {
            World worldBefore = player.tab.play.world();
            action.run();
            World world = player.tab.play.world();
            player.hasWonRoom &= world.level.id().equals(worldBefore.level.id());
            player.hasWonRoom |=
                    world.progress.taken.contains("orb") || (world.progress.exit != null && !world.level.isHub());
            Point reached = expectedPoint(player);
            if (reached.equals(player.point)) {
                saveUnchanged(player);
                return;
            }
            Point stored = storedPoint();
            boolean isBehind = stored != null && !player.tab.wasRefused && !player.point.covers(stored);
            player.unstored.add(new Move(player.point, reached));
            Play play = player.tab.play;
            player.tab.save();
            settle(player, play);
            if (isBehind && !storage.isFull) {
                note("write while behind", true);
                assertThat(storedPoint()).as("a tab that is behind never wins").matches(now -> now.covers(stored));
                assertThat(player.point).as("it catches up").matches(now -> now.covers(stored));
            }
        }

        /** Even so it may catch up, or find that storage has room again. */
        private void saveUnchanged(Player player) {
            Play play = player.tab.play;
            player.tab.save();
            boolean isFlushed = !player.unstored.isEmpty() && !player.tab.wasRefused;
            if (isFlushed || player.tab.play != play || !expectedPoint(player).equals(player.point)) {
                settle(player, play);
            }
        }

        /** The rules of a lost life and of a won room, written a second time. */
        private Point expectedPoint(Player player) {
            World world = player.tab.play.world();
            Run run = world.run;
            boolean isDying = world.firstPlayer().entity.vitals.health == 0
                    && !world.firstPlayer().entity.isKilled();
            int lives = run.lives - (isDying ? 1 : 0);
            boolean isLeaving = player.hasWonRoom || world.progress.exit != null;
            String room = isLeaving ? world.level.exits().get(0).to() : run.room;
            if (lives > 0) {
                return Point.of(run, room, lives, run.coins);
            }
            return Point.of(run, run.hub.isEmpty() ? room : run.hub, Run.FULL_LIVES, run.coins / 2);
        }

        private void hear(Player player) {
            Play play = player.tab.play;
            player.tab.hearOfChange();
            settle(player, play);
            if (!storage.isFull) {
                assertThat(player.point).as("a tab that has heard").matches(now -> now.covers(storedPoint()));
            }
        }

        private void reload(Player player) {
            if (!player.unstored.isEmpty()) {
                assertThat(player.wasWarned)
                        .as("a loss to full storage was announced")
                        .isTrue();
            } else if (player.tab != null && player.point.equals(storedPoint())) {
                World world = player.tab.play.world();
                note(
                        "reload while dying",
                        !world.firstPlayer().entity.isAlive()
                                && !world.firstPlayer().entity.isKilled());
                note("reload at game over", world.run.lives == 0);
                note("reload in a won room", player.hasWonRoom);
            }
            Point stored = storedPoint();
            player.unstored.clear();
            player.wasWarned = false;
            player.tab = new Tab(storage, TinyAdventure.CONTENT, launcher -> launcher.adventure(++counter));
            settle(player, null);
            if (stored != null) {
                assertThat(player.point)
                        .as("a reload goes on from the stored run")
                        .isEqualTo(stored);
            }
        }

        private void importFile(Player player) {
            if (!files.isEmpty()) {
                String file = files.get(random.nextInt(files.size()));
                replace(
                        player,
                        launcher -> launcher.importSave(file),
                        runsIn(file).current());
            }
        }

        private void restore(Player player) {
            List<SavedRun> earlier = player.tab.launcher.earlierRuns();
            if (!earlier.isEmpty()) {
                SavedRun chosen = earlier.get(random.nextInt(earlier.size()));
                replace(player, launcher -> launcher.restore(chosen), chosen);
                note("run restored", true);
            }
        }

        private void replace(Player player, Function<Launcher, Session> open, SavedRun expected) {
            player.tab.open(open);
            if (expected != null) {
                assertThat(Point.of(player.tab.run()))
                        .as("a loaded run is that run")
                        .isEqualTo(Point.of(expected.run()));
            }
            if (expected != null && expected.hasProgress()) {
                player.unstored.add(new Move(null, Point.of(expected.run())));
            }
            settle(player, null);
        }

        /** Takes in where a tab now is, and enters its moves in the ledger once storage has them. */
        private void settle(Player player, Play playBefore) {
            Tab tab = player.tab;
            player.hasWonRoom &= tab.play == playBefore;
            player.point = expectedPoint(player);
            player.wasWarned |= tab.notices().stream().anyMatch(notice -> notice.contains("blocked or full"));
            if (tab.launcher.store.isFailing()) {
                assertThat(tab.wasRefused).isTrue();
                assertHolds(tab.launcher.exportSave(), advance(new ArrayList<>(), player.unstored));
            } else {
                note("storage freed", player.unstored.size() > 1);
                advance(ledger, player.unstored);
                for (Player other : players) {
                    if (other != player && !other.unstored.isEmpty()) {
                        player.unstored.forEach(move -> other.unstored.add(new Move(move.from(), null)));
                    }
                }
                player.unstored.clear();
            }
        }

        private List<Point> advance(List<Point> points, List<Move> moves) {
            for (Move move : moves) {
                points.removeIf(point -> move.from() != null && move.from().covers(point));
                if (move.to() != null) {
                    points.add(move.to());
                }
            }
            points.removeIf(Point::isAsBegun);
            return points;
        }

        private void checkLedger() {
            if (!ledger.isEmpty()) {
                assertHolds(storage.texts.get(SharedStorage.KEY), ledger);
            }
        }

        private void assertHolds(String save, List<Point> owed) {
            RunHistory runs = runsIn(save);
            List<Point> held = new ArrayList<>();
            held.add(Point.of(runs.current().run()));
            runs.earlier().forEach(run -> held.add(Point.of(run.run())));
            for (Point point : owed) {
                assertThat(held).as("where is %s", point).anyMatch(kept -> kept.covers(point));
            }
        }

        private Point storedPoint() {
            String text = storage.texts.get(SharedStorage.KEY);
            return text == null ? null : Point.of(runsIn(text).current().run());
        }

        private RunHistory runsIn(String save) {
            return SaveFile.read(save, TinyAdventure.CONTENT, new Problems("save"))
                    .game(GameId.ADVENTURE)
                    .runs;
        }

        private void note(String situation, boolean hasHappened) {
            if (hasHappened) {
                coverage.merge(situation, 1, Integer::sum);
            }
        }
    }
}
