package orbfall.core.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;

/**
 * The timing of something that an entity does, one frame to a tick. What it looks like is the front end's business.
 *
 * @param lunge the forward speed that its owner gains as the first hit box goes live
 * @param dash the forward speed that it keeps up while that box is live, over any edge
 * @param next the animation that another press chains into, or empty
 * @param chainFrom the first frame on which it can be cut short, by {@code next} or by a jump
 * @param endFrame where {@code autokill} ends it, or {@link #NEVER}
 * @param unsummonFrame where its owner's summons are killed, or {@link #NEVER}
 * @param script runs on every tick
 */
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
    public record Cue(int frame, List<Action> script) {}

    public static final int NEVER = Integer.MAX_VALUE;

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
        return new Animation(name, ticks, loop, List.of(), 0, 0, "", NEVER, NEVER, NEVER, List.of(), List.of());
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
                Animation base = inherited.getOrDefault(name, blank(name, 30, false));
                animations.put(name, base.read(member, ActionReader.ofModel(names)));
            } else {
                animations.remove(name);
            }
        });
        given.values().forEach(member -> member.get("next").name("animation", animations.keySet(), ""));
        return animations;
    }

    private Animation read(Field field, ActionReader actions) {
        int length = field.get("ticks").integer(ticks, 1, (int) Field.FARTHEST);
        Field perTick = field.get("script");
        Animation animation = new Animation(
                name,
                length,
                field.get("loop").flag(loop),
                field.get("hits").list(HitBox::read, hits),
                field.get("lunge").number(lunge, -2, 2),
                field.get("dash").number(dash, -2, 2),
                NameUse.PLAYS_ANIMATION.read(field.get("next"), next),
                field.get("chainFrom").count(chainFrom),
                field.get("endFrame").integer(endFrame, 0, length - 1),
                field.get("unsummonFrame").integer(unsummonFrame, 0, length - 1),
                field.get("events").list(cue -> readCue(cue, length, actions), events),
                perTick.isPresent() ? actions.script(perTick) : script);
        for (HitBox hit : animation.hits) {
            if (hit.from() >= length) {
                field.error("a hit starts on frame " + hit.from() + ", but the last frame is " + (length - 1));
            }
        }
        field.warnUnknown();
        return animation;
    }

    private static Cue readCue(Field field, int length, ActionReader actions) {
        Cue cue = new Cue(field.require("frame").integer(0, 0, length - 1), actions.script(field.require("do")));
        field.warnUnknown();
        return cue;
    }
}
