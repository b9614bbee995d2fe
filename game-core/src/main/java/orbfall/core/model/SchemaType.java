package orbfall.core.model;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Says how files write a property's value, or each item of a list, where its Java type does not tell. */
@Retention(RetentionPolicy.RUNTIME)
public @interface SchemaType {
    Form value();

    /** The forms. Each is a definition in the level schema. */
    enum Form {
        MODEL_NAME,
        LOOK_NAME,
        /** As {@link #LOOK_NAME}, with the looks that only a theme or a hazard shows. */
        FIGURE_NAME,
        THEME_NAME,
        MUSIC_NAME,
        COLOUR,
        PART_SIZE,
        PIVOTS,
        CLIPS,
        ROOM_NAME,
        GIFT_NAME,
        ENDING_NAME,
        WORLD_NAME,
        SOUND_NAME,
        WAVE_NAME,
        /** A frequency, or a slide from one to another. */
        SWEEP,
        SEMITONES,
        VIBRATO,
        /** An instrument and its line. */
        SONG_PART,
        FUNCTION_NAME,
        /** The id that a thing is given. */
        ID,
        /** An entity's id, or one of the names in {@link Action}. */
        TARGET,
        TARGET_OR_POINT,
        TARGET_OR_POINT_OR_FALSE,
        FLAT_POINT,
        /** Across and down, in percent. */
        MAP_POINT,
        CONTROL_NAME,
        /** By key, a text or one for each plural form. */
        WORDINGS,
        ORB_ID,
        /** A list of texts, or one by itself. */
        TEXTS,
        DEATH_STATES,
        HOLD_OR_FALSE,
        FADE_OR_FALSE,
        HOOK_NAME,
        /** A number, a text, or true or false. */
        VARIABLE_VALUE,
        /** A {@link Range}, or a number as its least. */
        LEAST_OR_RANGE,
        TERRAIN_ROW,
        TERRAIN_PATCH_ROW,
        SURFACE_ROW,
        /** Lua sources by name. */
        LUA_SCRIPTS,
        ARGUMENTS
    }
}
