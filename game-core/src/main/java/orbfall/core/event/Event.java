package orbfall.core.event;

import orbfall.core.json.Json;
import orbfall.core.model.KillTrigger;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * One fact. It lives in a reused buffer, so copy what must outlast the next {@link Events#clear}. Each field has one
 * meaning, and is blank in the types of event that its comment does not name.
 */
public final class Event {
    public EventType type = EventType.ERROR;
    public int tick;

    /** The id of the entity that it happened to, or empty. */
    public String entity = "";

    /** That entity's look: it may be gone by the time the event is shown. */
    public String look = "";

    public final Vector3d at = new Vector3d();

    /** HIT, PICKUP: the id of the entity that did it, if one did. */
    public @Nullable String by;

    /** HIT: the health that was lost. */
    public int damage;

    /** SPAWNED: the model's name. */
    public String model = "";

    /** KILLED. */
    public KillTrigger trigger = KillTrigger.NONE;

    /** HAZARD, SPLASHED: the hazard's id. */
    public String hazard = "";

    /** RESPAWN: whether it gave up on the safe spot and went to the room's entrance. */
    public boolean failsafe;

    /** CLICKED: whether the fixture is now on. */
    public boolean isOn;

    // ORB: its id, whether that was new to the run, and the run's count after it.
    public int orbId;
    public boolean counted;
    public int orbCount;

    // SCORED: what was gained, whether a hazard earned it, and the run's score after it.
    public int points;
    public boolean byLand;
    public int score;

    /** ROOM, FINISHED: the room's id. */
    public String room = "";

    /** JOIN, LEAVE: the player's id. */
    public String player = "";

    /** ENDING: its name. */
    public String ending = "";

    /** SIGNAL: its name. */
    public String signal = "";

    /** SOUND, CAUGHT: the name of what is to be heard. */
    public String sound = "";

    // SOUND.
    public String pack = "";
    public int channel;

    /** ERROR. */
    public String message = "";

    public void setSound(String name, String soundPack, int soundChannel) {
        sound = name;
        pack = soundPack;
        channel = soundChannel;
    }

    /** The form that hosts see. */
    public Json toJson() {
        Json json = Json.object().putWord("type", type).put("tick", tick);
        return switch (type) {
            case HAZARD -> json.put("hazard", hazard).put("entity", entity);
            case RESPAWN -> json.put("entity", entity).put("at", Json.of(at)).put("failsafe", failsafe);
            case JOIN, LEAVE -> json.put("player", player);
            case SPAWNED -> json.put("entity", entity).put("model", model);
            case HIT -> json.put("entity", entity).put("by", by).put("damage", damage);
            case KILLED -> json.put("entity", entity).putWord("trigger", trigger);
            case PICKUP -> json.put("entity", entity).put("by", by);
            case ORB -> json.put("orbId", orbId).put("counted", counted).put("count", orbCount);
            case ROOM, FINISHED -> json.put("room", room);
            case ENDING -> json.put("ending", ending);
            case SCORED ->
                json.put("entity", entity)
                        .put("points", points)
                        .put("land", byLand)
                        .put("score", score);
            case SIGNAL -> json.put("name", signal);
            case SOUND -> json.put("name", sound).put("pack", pack).put("channel", channel);
            case ERROR -> json.put("message", message);
            default -> json.put("entity", entity);
        };
    }

    void reset(EventType newType, int newTick) {
        type = newType;
        tick = newTick;
        entity = "";
        look = "";
        at.zero();
        by = null;
        damage = 0;
        model = "";
        trigger = KillTrigger.NONE;
        hazard = "";
        failsafe = false;
        isOn = false;
        orbId = 0;
        counted = false;
        orbCount = 0;
        points = 0;
        byLand = false;
        score = 0;
        room = "";
        player = "";
        ending = "";
        signal = "";
        setSound("", "", 0);
        message = "";
    }
}
