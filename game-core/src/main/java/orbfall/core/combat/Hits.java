package orbfall.core.combat;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.HitBox;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Timeline;
import orbfall.core.world.Vitals;
import orbfall.core.world.World;

/** Tests each live hit box against the bodies near it. */
public final class Hits {
    private final World world;
    private final Damage damage;
    private final List<Entity> near = new ArrayList<>();
    private final Box area = new Box();

    public Hits(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
    }

    public void tick() {
        for (int i = 0; i < world.entities.size(); i++) {
            Vitals vitals = world.entities.get(i).vitals;
            vitals.hitPause = Math.max(0, vitals.hitPause - 1);
        }
        for (int i = 0; i < world.entities.size(); i++) {
            Entity attacker = world.entities.get(i);
            Timeline timeline = attacker.timeline;
            List<HitBox> boxes = timeline.animation.hits();
            for (int j = 0; j < boxes.size(); j++) {
                if (boxes.get(j).isLiveAt(timeline.frame) && !timeline.ended && attacker.isAwake()) {
                    swing(attacker, boxes.get(j));
                }
            }
        }
    }

    private void swing(Entity attacker, HitBox hit) {
        double radius = Scalars.length(Math.max(hit.reach(), hit.behind()), hit.width() / 2);
        world.bodyGrid.search(area.setAt(attacker.position()).grow(radius, 0, radius), near);
        List<Entity> struck = attacker.timeline.struck;
        for (int i = 0; i < near.size(); i++) {
            Entity victim = near.get(i);
            if (victim.model.kind() != attacker.model.kind()
                    && damage.isOpenToBlows(victim)
                    && touches(attacker.body, hit, victim)
                    && !struck.contains(victim)) {
                struck.add(victim);
                damage.strike(victim, hit.attack(), attacker);
            }
        }
    }

    private static boolean touches(Body attacker, HitBox hit, Entity victim) {
        double radius = victim.model.build().radius();
        double ahead = attacker.ahead(victim.position());
        double feet = attacker.position().y();
        return ahead <= hit.reach() + radius
                && ahead >= -hit.behind() - radius
                && attacker.aside(victim.position()) <= hit.width() / 2 + radius
                && victim.body.box.minY < feet + hit.height()
                && victim.body.box.maxY > feet;
    }
}
