package orbfall.core.model;

import org.jspecify.annotations.Nullable;

/**
 * All that a running Lua script can ask of the game. An entity is a number that lasts for that run. The requests are
 * numbers too, and not an enum, which the main module would have to hold.
 */
public interface LuaPort {
    /** The entity whose script it is. */
    int SELF = 0;

    /** In place of an entity: the run, whose variables are {@code game.vars}. */
    int RUN = -1;

    // Requests for a number. For the four vectors, x is the axis.
    int POSITION = 0;
    int COURSE = 1;
    int VELOCITY = 2;
    int FACING = 3;
    int HEALTH = 4;
    int FULL_HEALTH = 5;
    int AGE = 6;
    int AI = 7;
    int FRAME = 8;
    int RANDOM = 9;
    int STEER = 10;
    int SET_COURSE = 11;

    /** The variable that was last {@link #SELECT_VARIABLE selected}. */
    int VARIABLE = 12;

    /** Sets it to x. The answer is 0 if there is no room for it. */
    int SET_VARIABLE = 13;

    /** The steps that the game has spent on requests since it was last asked. */
    int WORK = 14;

    // Requests for text.
    int ID = 20;
    int MODEL = 21;
    int ANIMATION = 22;
    int TRIGGER = 23;
    int DEATH_STATE = 24;

    /** Of the entity, or of its defense against the attack type that is given. */
    int DEATH_CONFIG = 25;

    /** Given a model's {@code defense} field. */
    int SET_DEFENSE = 26;

    /** Given a target, as the entity's script would mean it. */
    int FIND = 27;

    int PLAYERS = 28;

    /** Given a model's name, or nothing for all. */
    int ENTITIES = 29;

    /** Given a name. It answers with the variable's value, or {@link #NUMBER}. */
    int SELECT_VARIABLE = 30;

    /** Given JSON, of which null clears it. It is refused if there is no room. */
    int SET_VARIABLE_TO_JSON = 31;

    int VARIABLE_NAMES = 32;
    int FLAG = 33;

    /** Given an action. */
    int PERFORM = 34;

    /** Given a spawn action, whose vectors are not to turn with the spawner. */
    int SPAWN = 35;

    /** The script has failed. Given the line in place of an entity, and the cause. */
    int FAIL = 36;

    /** The same, when it has taken all the steps that it was allowed. */
    int EXHAUST = 37;

    // An answer in text is JSON, unless it begins with one of these.

    /** The rest is plain text. */
    char PLAIN = '=';

    /** The rest says what is wrong with the request. */
    char REFUSAL = '!';

    /** The value is a number, which JSON would round. */
    char NUMBER = '#';

    /** True is 1, and false is 0. */
    double number(int request, int entity, double x, double y, double z);

    /** Null stands for nil. */
    @Nullable
    String text(int request, int entity, String given);
}
