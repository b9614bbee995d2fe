package orbfall.core.event;

import orbfall.core.json.Json;
import orbfall.core.json.Words;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One fact. It lives in a reused buffer, so copy what must outlast the next {@link Events#clear}. */
public final class Event {
    public EventType type = EventType.ERROR;
    public int tick;

    /** The id of the entity that it happened to, or empty. */
    public String entity = "";

    /** That entity's look: it may be gone by the time the event is shown. */
    public String look = "";

    /** The id of the entity that caused it, if one did. */
    public @Nullable String by;

    public final Vector3d at = new Vector3d();

    // toJson spells out what the next three mean for a public type, and EventType for any other.
    public String name = "";
    public int amount;
    public boolean flag;

    /** The run's orb count, for {@code ORB}, and its score, for {@code SCORED}. */
    public int count;

    /** For {@code SOUND}. */
    public String pack = "";

    public void setSound(String soundName, String soundPack, int channel) {
        name = soundName;
        pack = soundPack;
        amount = channel;
    }

    /** The form that hosts see. */
    public Json toJson() {
        Json json = Json.object().putWord("type", type).put("tick", tick);
        return switch (type) {
            case HAZARD -> json.put("hazard", name).put("entity", entity);
            case RESPAWN -> json.put("at", Json.of(at)).put("failsafe", flag);
            case SPAWNED -> json.put("entity", entity).put("model", name);
            case HIT -> json.put("entity", entity).put("by", by).put("damage", amount);
            case KILLED -> json.put("entity", entity).put("trigger", Words.lower(name));
            case PICKUP -> json.put("entity", entity).put("by", by);
            case ORB -> json.put("orbId", amount).put("counted", flag).put("count", count);
            case ROOM, FINISHED -> json.put("room", name);
            case ENDING -> json.put("ending", name);
            case SCORED ->
                json.put("entity", entity)
                        .put("points", amount)
                        .put("land", flag)
                        .put("score", count);
            case SIGNAL -> json.put("name", name);
            case SOUND -> json.put("name", name).put("pack", pack).put("channel", amount);
            case ERROR -> json.put("message", name);
            default -> json.put("entity", entity);
        };
    }

    void reset(EventType newType, int newTick) {
        type = newType;
        tick = newTick;
        entity = "";
        look = "";
        by = null;
        at.zero();
        name = "";
        amount = 0;
        flag = false;
        count = 0;
        pack = "";
    }
}
