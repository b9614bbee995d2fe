package orbfall.core.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Field;

/**
 * The timing of something that an entity does, one frame to a tick. What it looks like is the front end's business.
 *
 * @param lunge the forward speed that its owner gains as a hit box goes live
 * @param next the animation that another press chains into, or empty
 * @param chainFrom the first frame on which it can be cut short, by {@code next} or by a jump
 */
public record Animation(
        String name, int ticks, boolean loop, List<HitBox> hits, double lunge, String next, int chainFrom) {
    // The names that the rules ask for.
    public static final String IDLE = "idle";
    public static final String RUN = "run";
    public static final String JUMP = "jump";
    public static final String DROP = "drop";
    public static final String ATTACK = "attack";
    public static final String AIR_ATTACK = "air_attack";
    public static final String FLINCH = "flinch";
    public static final String FALL = "fall";
    public static final String RISE = "rise";
    public static final String DEATH = "death";

    /** Played by a model that has no idle animation. */
    public static final Animation STILL = new Animation(IDLE, 60, true, List.of(), 0, "", 0);

    /** Reads a model's animations over the inherited ones. A null takes an inherited one away. */
    static Map<String, Animation> readAll(Field field, Map<String, Animation> inherited) {
        if (!field.isPresent()) {
            return inherited;
        }
        Map<String, Animation> animations = new LinkedHashMap<>(inherited);
        Map<String, Field> given = field.members();
        given.forEach((name, member) -> {
            if (member.isPresent()) {
                Animation blank = new Animation(name, 30, false, List.of(), 0, "", Integer.MAX_VALUE);
                animations.put(name, inherited.getOrDefault(name, blank).read(member));
            } else {
                animations.remove(name);
            }
        });
        given.values().forEach(member -> member.get("next").name("animation", animations.keySet(), ""));
        return animations;
    }

    private Animation read(Field field) {
        Animation animation = new Animation(
                name,
                field.get("ticks").integer(ticks, 1, (int) Field.FARTHEST),
                field.get("loop").flag(loop),
                field.get("hits").list(HitBox::read, hits),
                field.get("lunge").number(lunge, -2, 2),
                field.get("next").text(next),
                field.get("chainFrom").count(chainFrom));
        for (HitBox hit : animation.hits) {
            if (hit.from() >= animation.ticks) {
                field.error("a hit starts on frame " + hit.from() + ", but the last frame is " + (animation.ticks - 1));
            }
        }
        field.warnUnknown();
        return animation;
    }
}
