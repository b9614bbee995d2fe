package orbfall.core.model;

import orbfall.core.json.Field;

/**
 * How a model moves and picks its fights.
 *
 * @param speed units per tick
 * @param sight how near the player must come to be noticed
 * @param range the distance from which it attacks
 * @param rest ticks between the end of one attack and the start of the next
 */
public record Temper(Behaviour behaviour, double speed, double sight, double range, int rest) {
    static final Temper DEFAULT = new Temper(Behaviour.NONE, 0.04, 6, 1.3, 45);

    Temper read(Field model) {
        return new Temper(
                model.get("behaviour").choice(Behaviour.values(), behaviour),
                model.get("speed").number(speed, 0, 2),
                model.get("sight").number(sight, 0, 1000),
                model.get("range").number(range, 0, 100),
                model.get("rest").count(rest));
    }
}
