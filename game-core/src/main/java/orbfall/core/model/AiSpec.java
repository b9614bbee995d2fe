package orbfall.core.model;

import java.util.List;
import java.util.Set;
import orbfall.core.json.Field;

/**
 * How a model moves and picks its fights.
 *
 * @param speed units per tick
 * @param agility the share of a turn that it makes in one tick
 * @param sight how near the player must come to be noticed
 * @param range the distance from which it attacks
 * @param rest ticks between the end of one attack and the start of the next
 * @param moves the animations that it attacks with, in turn
 */
public record AiSpec(
        Behaviour behaviour,
        double speed,
        double agility,
        double sight,
        double range,
        int rest,
        List<String> moves,
        boolean picksUpWeapons) {
    static final AiSpec DEFAULT = new AiSpec(Behaviour.NONE, 0.04, 1, 6, 1.3, 45, List.of(Animation.ATTACK), false);

    AiSpec read(Field model, Set<String> animations) {
        return new AiSpec(
                model.get("behaviour").choice(Behaviour.values(), behaviour),
                model.get("speed").number(speed, 0, 2),
                model.get("agility").number(agility, 0.01, 1),
                model.get("sight").number(sight, 0, 1000),
                model.get("range").number(range, 0, 100),
                model.get("rest").count(rest),
                model.get("moves")
                        .list(
                                move -> {
                                    move.track(NameUse.PLAYS_ANIMATION);
                                    return move.name("animation", animations, "");
                                },
                                moves),
                model.get("picksUpWeapons").flag(picksUpWeapons));
    }
}
