package orbfall.core.adventure;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Input;
import orbfall.core.level.Level;
import orbfall.core.level.Realm;
import orbfall.core.math.Rng;
import orbfall.core.model.Loadout;
import orbfall.core.script.HostScripts;
import orbfall.core.session.SessionFactory;
import orbfall.core.world.World;

/** One built-in room in one world, and the ways in which the bots try it. */
public record Trial(String room, String realm) {
    /** Five minutes. */
    static final int PATIENCE = 18_000;

    /** How the exact bot does, which is the same each time. */
    private static final Map<Trial, Outcome> EXACT_OUTCOMES = new ConcurrentHashMap<>();

    private static final Map<Trial, Level> LEVELS = new ConcurrentHashMap<>();

    /** How an attempt went. {@code story} says where it fell, died or stuck. */
    public record Outcome(boolean finished, int ticks, int falls, int livesLost, boolean hasEveryOrb, String story) {
        public boolean isClean() {
            return finished && hasEveryOrb && falls == 0 && livesLost == 0;
        }
    }

    /** With the room's own tools, which are the fewest that a player can arrive with. */
    public Play start(int seed) {
        return new Play(
                SessionFactory.ofLevel(Room.CONTENT.room(room), room, seed, realm, Room.CONTENT, new HostScripts())
                        .start());
    }

    public Level level() {
        return LEVELS.computeIfAbsent(this, trial -> start(0).world().level);
    }

    public Outcome exact() {
        return EXACT_OUTCOMES.computeIfAbsent(this, trial -> attempt(start(0), new Bot(BotType.EXACT, 0)));
    }

    int exactTicks() {
        return exact().ticks;
    }

    public Outcome withEverything() {
        Play play = start(0);
        play.world().run.equip(new Loadout(List.of("rime", "tuck"), List.of(Loadout.Tool.values()), Room.GIFTS));
        play.session.restartRoom();
        return attempt(play, new Bot(BotType.EXACT, 0));
    }

    public Outcome withSecrets() {
        Play play = start(0);
        return attempt(play, new Bot(BotType.EXACT, 0).thorough(level -> true));
    }

    public Outcome clumsy(int seed) {
        return attempt(start(seed), new Bot(BotType.CLUMSY, seed));
    }

    public Outcome blunt() {
        return attempt(start(0), new Bot(BotType.BLUNT, 0));
    }

    public Outcome byTheOriginalsWalkthrough() {
        return attempt(
                start(0),
                new Bot(BotType.EXACT, 0)
                        .following(new Trial(room, Realm.MAIN).level().walkthrough()));
    }

    /** A second visit: the orb is blank, and the flags are as the first left them. */
    public Outcome again() {
        Play play = start(0);
        attempt(play, new Bot(BotType.EXACT, 0));
        play.session.restartRoom();
        return attempt(play, new Bot(BotType.EXACT, 0));
    }

    /** The walkthrough for part of the way, then random input, then a restart that keeps the run's flags. */
    public Outcome afterMischief(int seed) {
        Play play = start(seed);
        Rng random = new Rng(seed);
        Bot guide = new Bot(BotType.EXACT, seed);
        for (int ticks = random.below(exactTicks()); ticks > 0 && !play.world().progress.finished; ticks--) {
            play.hold(guide.next(play.world()), 1);
        }
        for (int burst = 0; burst < 80 && !play.world().progress.finished; burst++) {
            Input input = new Input(random.below(201) - 100, random.below(201) - 100, random.below(64));
            play.hold(input, 1 + random.below(20));
        }
        play.session.restartRoom();
        return attempt(play, new Bot(BotType.EXACT, seed));
    }

    private static Outcome attempt(Play play, Bot bot) {
        List<String> story = new ArrayList<>();
        int began = play.tick();
        int falls = 0;
        int livesLost = 0;
        while (!play.world().progress.finished && play.tick() - began < PATIENCE) {
            World world = play.world();
            boolean wasSafe = world.firstPlayer().respawn.phase == null;
            boolean wasAlive = world.firstPlayer().entity.isAlive();
            play.session.events().clear();
            play.hold(bot.next(world), 1);
            if (wasAlive && !world.firstPlayer().entity.isAlive()) {
                livesLost++;
                story.add(describe("died", world, bot));
            } else if (wasSafe && world.firstPlayer().isRespawning()) {
                falls++;
                story.add(describe(
                        "met "
                                + (world.firstPlayer().respawn.hazard == null
                                        ? "the void"
                                        : world.firstPlayer().respawn.hazard.id),
                        world,
                        bot));
            }
        }
        World world = play.world();
        List<String> told = new ArrayList<>(story.subList(0, Math.min(3, story.size())));
        told.add(describe(world.progress.finished ? "finished" : "gave up", world, bot));
        return new Outcome(
                world.progress.finished,
                play.tick() - began,
                falls,
                livesLost,
                hasEveryOrb(world),
                String.join("; ", told));
    }

    static boolean hasEveryOrb(World world) {
        return world.run.falseOrbs.isEmpty()
                && world.level.entities().stream()
                        .filter(placed -> placed.model().loot().trueOrb())
                        .allMatch(orb ->
                                world.run.orbs.contains(orb.model().loot().orbId()
                                        + world.level.realmAt(orb.at()).orbOffset()));
    }

    static String describe(String what, World world, Bot bot) {
        return "%s on tick %d: %s".formatted(what, world.run.tick, bot.describeProgress(world));
    }
}
