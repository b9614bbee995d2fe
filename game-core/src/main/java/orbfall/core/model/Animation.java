package orbfall.core.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;

/** The timing of something that an entity does, one frame to a tick. What it looks like is the front end's business. */
public record Animation(
        String name,
        int ticks,
        boolean loop,
        List<HitBox> hits,
        double lunge,
        double dash,
        String next,
        int chainFrom,
        int endFrame,
        int unsummonFrame,
        List<Cue> events,
        List<Action> script) {
    /** A script that runs on one frame. */
    public record Cue(int frame, List<Action> script) {
        @Description("The frame that it runs on.")
        static final IntegerProperty FRAME = Property.required(Property.integer("frame", 0, 0, LAST_FRAME));

        @Description("What runs on that frame.")
        static final ListProperty<Action> DO = Property.required(Property.list("do"));

        static Cue read(Field field, int length, ActionReader actions) {
            Cue cue = new Cue(FRAME.readWithin(field, 0, 0, length - 1), DO.read(field, actions));
            field.warnUnknown();
            return cue;
        }
    }

    /** Stands for a frame that is not given. */
    public static final int NEVER = Integer.MAX_VALUE;

    /** The last frame of the longest animation that a file can have. */
    static final int LAST_FRAME = (int) Field.FARTHEST - 1;

    @Description("Its length. One frame is one tick, and frames count from 0.")
    static final IntegerProperty TICKS = Property.positive("ticks", 30);

    @Description("It begins again when it ends.")
    static final FlagProperty LOOP = Property.flag("loop", false);

    @Description("The spaces that hurt during parts of it.")
    static final ListProperty<HitBox> HITS = Property.list("hits");

    @Description("The forward speed gained as the first hit box goes live.")
    static final NumberProperty LUNGE = Property.number("lunge", 0, -2, 2);

    @Description("The forward speed kept up while the first hit box is live, over any edge.")
    static final NumberProperty DASH = Property.number("dash", 0, -2, 2);

    @Description("The animation of the player's next blow in a combo.")
    static final TextProperty NEXT = Property.tracked("next", NameUse.PLAYS_ANIMATION);

    @Description("The first frame on which the next blow, or a jump, can cut in.")
    static final IntegerProperty CHAIN_FROM = Property.count("chainFrom", NEVER);

    @Description("The frame on which `autokill` ends the entity.")
    static final IntegerProperty END_FRAME = Property.integer("endFrame", NEVER, 0, LAST_FRAME);

    @Description("The frame on which the entity's summons are killed.")
    static final IntegerProperty UNSUMMON_FRAME = Property.integer("unsummonFrame", NEVER, 0, LAST_FRAME);

    @Description(value = "Scripts that each run on one frame.", see = "scripts.md")
    static final ListProperty<Cue> EVENTS = Property.list("events");

    @Description("Runs on every tick. A projectile that has one is moved only by it.")
    static final ListProperty<Action> SCRIPT = Property.list("script");

    // The names that the rules ask for.
    public static final String IDLE = "idle";
    public static final String RUN = "run";
    public static final String JUMP = "jump";
    public static final String DROP = "drop";
    public static final String ATTACK = "attack";
    public static final String AIR_ATTACK = "air_attack";
    public static final String CHARGE = "charge";
    public static final String THROW = "throw";
    public static final String CAST = "cast";
    public static final String BASH = "bash";

    /** A weapon's swing in an enemy's hands, which has to show itself first. */
    public static final String WIELD = "wield";

    public static final String FLINCH = "flinch";
    public static final String FALL = "fall";
    public static final String RISE = "rise";
    public static final String DEATH = "death";
    public static final String EXPLODE = "explode";

    /** All of the names above. The rules also ask for each {@link AttackType#deathAnimation}. */
    public static final List<String> STANDARD = List.of(
            IDLE,
            RUN,
            JUMP,
            DROP,
            ATTACK,
            AIR_ATTACK,
            CHARGE,
            THROW,
            CAST,
            BASH,
            WIELD,
            FLINCH,
            FALL,
            RISE,
            DEATH,
            EXPLODE);

    /** Played by a model that has no idle animation. */
    public static final Animation STILL = blank(IDLE, 60, true);

    private static Animation blank(String name, int ticks, boolean loop) {
        return new Animation(
                name,
                ticks,
                loop,
                HITS.fallback,
                LUNGE.fallback,
                DASH.fallback,
                NEXT.fallback,
                CHAIN_FROM.fallback,
                END_FRAME.fallback,
                UNSUMMON_FRAME.fallback,
                EVENTS.fallback,
                SCRIPT.fallback);
    }

    /** Reads a model's animations over the inherited ones. A null takes an inherited one away. */
    static Map<String, Animation> readAll(Field field, Map<String, Animation> inherited, KnownNames names) {
        if (!field.isPresent()) {
            return inherited;
        }
        Map<String, Animation> animations = new LinkedHashMap<>(inherited);
        Map<String, Field> given = field.members();
        given.forEach((name, member) -> {
            member.track(NameUse.DEFINES_ANIMATION);
            if (member.isPresent()) {
                Animation base = inherited.getOrDefault(name, blank(canonical(name), TICKS.fallback, LOOP.fallback));
                animations.put(name, base.read(member, ActionReader.ofModel(names)));
            } else {
                animations.remove(name);
            }
        });
        given.values().forEach(member -> NEXT.in(member).name("animation", animations.keySet(), ""));
        return animations;
    }

    /** The rules compare names for every entity on every tick, which is quick for one and the same string. */
    private static String canonical(String name) {
        int index = STANDARD.indexOf(name);
        return index < 0 ? name : STANDARD.get(index);
    }

    private Animation read(Field field, ActionReader actions) {
        int length = TICKS.read(field, ticks);
        Animation animation = new Animation(
                name,
                length,
                LOOP.read(field, loop),
                HITS.read(field, HitBox::read, hits),
                LUNGE.read(field, lunge),
                DASH.read(field, dash),
                NEXT.read(field, next),
                CHAIN_FROM.read(field, chainFrom),
                END_FRAME.readWithin(field, endFrame, 0, length - 1),
                UNSUMMON_FRAME.readWithin(field, unsummonFrame, 0, length - 1),
                EVENTS.read(field, cue -> Cue.read(cue, length, actions), events),
                SCRIPT.read(field, actions, script));
        for (HitBox hit : animation.hits) {
            if (hit.from() >= length) {
                field.error("a hit starts on frame " + hit.from() + ", but the last frame is " + (length - 1));
            }
        }
        field.warnUnknown();
        return animation;
    }
}
