package orbfall.web.scene.figure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.event.Event;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.web.look.Figure;
import orbfall.web.look.Looks;

/** Keeps an animator for each entity of a room, and tells it what has happened to that entity. */
final class Animators {
    private final World world;
    private final Looks looks;
    private final Map<String, FigureAnimator> byId = new LinkedHashMap<>();

    /** By the entities' places in the last frame, which spares a crowd the look-ups by id. */
    private final List<FigureAnimator> byPlace = new ArrayList<>();

    Animators(World world, Looks looks) {
        this.world = world;
        this.looks = looks;
    }

    /** That of the entity at a place in the room's list. Ask for the places in order. */
    FigureAnimator at(int place) {
        Entity entity = world.entities.get(place);
        if (place == byPlace.size()) {
            byPlace.add(of(entity));
        } else if (!fits(byPlace.get(place), entity)) {
            byPlace.set(place, of(entity));
        }
        return byPlace.get(place);
    }

    FigureAnimator of(Entity entity) {
        FigureAnimator animator = byId.get(entity.id);
        if (animator == null || !fits(animator, entity)) {
            animator = new FigureAnimator(world, entity, figureOf(entity));
            byId.put(entity.id, animator);
        }
        return animator;
    }

    void observe(Event event) {
        FigureAnimator animator = byId.get(event.entity);
        if (animator == null) {
            return;
        }
        switch (event.type) {
            case HIT -> {
                if (event.damage > 0) {
                    animator.hitFlash.noteBlow(event.tick);
                }
            }
            case LANDED -> animator.landedAt = event.tick;
            case KILLED, LEAVE -> {
                byId.remove(event.entity);
                byPlace.clear();
            }
            default -> {}
        }
    }

    /** Call when time has gone back to a tick. */
    void forgetAfter(int tick) {
        byPlace.clear();
        byId.values().removeIf(animator -> world.entities.find(animator.entity.id) != animator.entity);
        for (FigureAnimator animator : byId.values()) {
            animator.hitFlash.forgetAfter(tick);
            animator.landedAt = animator.landedAt > tick ? Float.NEGATIVE_INFINITY : animator.landedAt;
        }
    }

    /** The id is not enough: a host may kill an entity and reuse its id between two frames. */
    @SuppressWarnings("ReferenceEquality") // There is one of each figure.
    private boolean fits(FigureAnimator animator, Entity entity) {
        return animator.entity == entity
                && animator.look.equals(entity.model.look())
                && (!entity.isPlayer() || animator.figure == figureOf(entity));
    }

    private Figure figureOf(Entity entity) {
        String look = entity.model.look();
        return entity.player == null
                ? looks.figure(look, world.level.realmOfOrb(entity.orbId))
                : looks.playerFigure(look, entity.player.seat, world.players.size() == 1);
    }
}
