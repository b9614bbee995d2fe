package orbfall.core.adventure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import orbfall.core.Play;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotTeam;
import orbfall.core.bot.BotType;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.math.Rng;
import orbfall.core.world.Player;
import orbfall.core.world.World;

/** A {@link Trial} with several players, each of whom has a bot. */
public record TeamTrial(Trial trial, int players) {
    /** A minute. */
    private static final int RECOVERY_TICKS = 3600;

    /** How an attempt went. The companions' figures leave out scenes and holds. */
    public static final class Outcome {
        public boolean finished;
        public boolean hasEveryOrb;
        public int ticks;
        public int livesLost;
        public int fallsInScenes;
        public int revivals;
        public int companionTicks;
        public int companionTicksAfloat;
        public int companionBlows;

        /** Where the leader fell, died or stuck. */
        public final List<String> story = new ArrayList<>();

        @Override
        public String toString() {
            return "%d falls in scenes, afloat for %d of %d ticks; %s"
                    .formatted(fallsInScenes, companionTicksAfloat, companionTicks, String.join("; ", story));
        }
    }

    public Play start(int seed) {
        Play play = trial.start(seed);
        play.session.seat(IntStream.range(0, players).boxed().toList());
        return play;
    }

    /** The seed also picks the seat that leads. */
    public Outcome exact(int seed) {
        return attempt(start(seed), BotType.EXACT, seed);
    }

    /**
     * The walkthrough for part of the way, and then random input from everyone, with random joins and leaves. It ends with
     * this trial's number of players, in any seats.
     */
    public Play mischief(int seed) {
        Play play = start(seed);
        Rng random = new Rng(seed * 31L + trial.room().hashCode());
        BotTeam guides = new BotTeam(new Bot(BotType.EXACT, seed));
        for (int ticks = random.below(trial.exactTicks()); ticks > 0 && !play.world().progress.finished; ticks--) {
            tick(play, guides.next(play.world()));
        }
        List<Input> inputs = new ArrayList<>(Collections.nCopies(Player.MOST, Input.NONE));
        for (int burst = 0; burst < 80 && !play.world().progress.finished; burst++) {
            if (random.below(6) == 0) {
                joinOrLeave(play, random.below(Player.MOST));
            }
            // Some keep to what they were doing, so that Use is now and then held for long enough to float.
            inputs.replaceAll(held -> random.below(3) == 0
                    ? held
                    : new Input(random.below(201) - 100, random.below(201) - 100, random.below(64)));
            for (int ticks = 1 + random.below(20); ticks > 0 && !play.world().progress.finished; ticks--) {
                tick(play, inputs);
            }
        }
        while (play.world().players.size() != players) {
            int seat = random.below(Player.MOST);
            if ((play.world().players.inSeat(seat) == null)
                    == (play.world().players.size() < players)) {
                joinOrLeave(play, seat);
            }
        }
        return play;
    }

    /** Lets the bots play on, and returns the ids of those who do not get back on their feet within a minute. */
    public static List<String> stranded(Play play) {
        World world = play.world();
        BotTeam team = new BotTeam(new Bot(BotType.EXACT, 0));
        List<Player> waiting = new ArrayList<>();
        world.players.forEach(waiting::add);
        for (int tick = 0; tick < RECOVERY_TICKS && !waiting.isEmpty(); tick++) {
            tick(play, team.next(world));
            boolean isOver = play.world() != world;
            waiting.removeIf(player -> isOver || (player.isUp() && player.entity.body.grounded));
        }
        return waiting.stream().map(player -> player.id).toList();
    }

    /** After a restart that keeps the run's flags, as {@link Trial#afterMischief} has. */
    public static Outcome afterRestart(Play play, int seed) {
        play.session.restartRoom();
        return attempt(play, BotType.EXACT, seed);
    }

    public static Outcome attempt(Play play, BotType type, int seed) {
        Outcome outcome = new Outcome();
        Bot bot = new Bot(type, seed);
        BotTeam team = new BotTeam(bot, seed % play.world().players.size());
        for (; !play.world().progress.finished && outcome.ticks < Trial.PATIENCE; outcome.ticks++) {
            World world = play.world();
            boolean wereAllDown = world.players.areAllDown();
            tick(play, team.next(world));
            if (world.players.areAllDown() && !wereAllDown) {
                outcome.livesLost++;
                outcome.story.add(Trial.describe("lost a life", world, bot));
            }
            countCompanionTicks(world, team, outcome);
            Events events = play.session.events();
            for (int i = 0; i < events.size(); i++) {
                countEvent(events.get(i), world, team, bot, outcome);
            }
        }
        World world = play.world();
        outcome.finished = world.progress.finished;
        outcome.hasEveryOrb = Trial.hasEveryOrb(world);
        outcome.story
                .subList(Math.min(3, outcome.story.size()), outcome.story.size())
                .clear();
        outcome.story.add(Trial.describe(outcome.finished ? "finished" : "gave up", world, bot));
        return outcome;
    }

    private static void countCompanionTicks(World world, BotTeam team, Outcome outcome) {
        for (Player player : world.players) {
            if (!team.isLedBy(player) && world.hold() == null && !world.staging.isScene) {
                outcome.companionTicks++;
                outcome.companionTicksAfloat += player.isFloating() ? 1 : 0;
            }
        }
    }

    private static void countEvent(Event event, World world, BotTeam team, Bot bot, Outcome outcome) {
        for (Player player : world.players) {
            boolean isAbout = player.id.equals(event.entity);
            boolean isMishap = event.type == EventType.FLOATED || event.type == EventType.DIED;
            if (isAbout && isMishap && team.isLedBy(player) && !world.staging.isScene) {
                outcome.story.add(Trial.describe(event.type == EventType.DIED ? "died" : "floated", world, bot));
            }
            outcome.fallsInScenes += isAbout && event.type == EventType.CAUGHT && world.staging.isScene ? 1 : 0;
            outcome.revivals += isAbout && event.type == EventType.REVIVED ? 1 : 0;
            boolean hasStruck = event.type == EventType.HIT && event.damage > 0 && player.id.equals(event.by);
            outcome.companionBlows += hasStruck && !team.isLedBy(player) ? 1 : 0;
        }
    }

    private static void joinOrLeave(Play play, int seat) {
        if (!play.session.join(seat) && play.world().players.size() > 1) {
            play.session.leave(Player.IDS.get(seat));
        }
    }

    private static void tick(Play play, List<Input> inputs) {
        play.session.events().clear();
        play.session.tick(inputs);
    }
}
