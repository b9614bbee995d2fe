package orbfall.core.model;

import java.util.ArrayList;
import java.util.List;

/** Why an entity was killed. Every kill has exactly one. Their order numbers them, from 0 to 45. */
public enum KillTrigger {
    NONE,
    ALL,
    ANIMAL_RUN_OUT_OF_BOUNDS,
    AUTOKILL_ATTACK_HIT,
    AUTOKILL_ANIMATION_COMPLETE_DEFINED_LOOP_MAX,
    AUTOKILL_ANIMATION_COMPLETE_UNDEFINED_LOOP_MAX,
    BOMB_EXPLODE_ANIMATION_COMPLETE,
    BOMB_EXPLODE_ANIMATION_UNAVAILABLE,
    BIND_ANIMATION_MATCH,
    BIND_FRAME_MATCH,
    DAMAGE_ON_LANDING,
    DROP_NO_HEALTH,
    LEVEL_GAME_OVER,
    LIFESPAN,
    OBSTACLE_FALL_NO_DEATH_ANIMATION,
    OBSTACLE_FLY_OUT_OF_BOUNDS,
    OUT_OF_BOUNDS,
    RECURSIVE_DAMAGE,
    PARENT_KILL_ALL,
    PARENT_KILL_SUMMON,
    PIT,
    PLAYER_DEATH,
    SCRIPT_DAMAGEENTITY,
    SCRIPT_KILLENTITY_UNDEFINED,
    SCRIPT_KILLENTITY_USER_0,
    SCRIPT_KILLENTITY_USER_1,
    SCRIPT_KILLENTITY_USER_2,
    SCRIPT_KILLENTITY_USER_3,
    SCRIPT_KILLENTITY_USER_4,
    SCRIPT_KILLENTITY_USER_5,
    SCRIPT_KILLENTITY_USER_6,
    SCRIPT_KILLENTITY_USER_7,
    SCRIPT_KILLENTITY_USER_8,
    SCRIPT_KILLENTITY_USER_9,
    SMARTBOMB,
    SPAWN_OVERRIDE,
    STAR_OUT_OF_BOUNDS,
    STEAM_ANIMATION_COMPLETE,
    SUICIDE,
    TAKE_DAMAGE_BIKER_PIT,
    TAKE_DAMAGE_COMMON_FALL,
    TAKE_DAMAGE_COMMON_PIT,
    TEXT_ANIMATION_COMPLETE,
    TAKE_DAMAGE_OBSTACLE_PIT,
    UNSUMMON,
    WALK_OUT_OF_BOUNDS;

    /** Those that a script may give its kill. The others each mean a situation, so no script may claim one. */
    static KillTrigger[] scripted() {
        List<KillTrigger> scripted = new ArrayList<>(List.of(values()));
        scripted.removeIf(trigger -> !trigger.name().startsWith("SCRIPT_KILLENTITY_"));
        return scripted.toArray(new KillTrigger[0]);
    }
}
