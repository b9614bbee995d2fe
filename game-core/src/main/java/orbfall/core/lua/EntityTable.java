package orbfall.core.lua;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.model.Action;
import orbfall.core.model.LuaPort;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** An entity, as {@code self} and {@code game.entity} give it. */
final class EntityTable extends LiveTable {
    private enum Member {
        ID("id"),
        MODEL("model"),
        AT("at"),
        COURSE("course"),
        VELOCITY("velocity"),
        FACING("facing"),
        HEALTH("health"),
        FULL_HEALTH("fullHealth"),
        AGE("age"),
        AI("ai"),
        ANIMATION("animation"),
        FRAME("frame"),
        PARENT("parent"),
        TRIGGER("trigger"),
        DEATH_STATE("deathState"),
        DEATH_CONFIG("deathConfig"),
        DEFENSE("defense"),
        VARS("vars");

        private final String key;

        Member(String key) {
            this.key = key;
        }
    }

    private static final Map<LuaValue, Member> MEMBERS = membersByKey();

    private LuaValue id = NIL;
    private @Nullable VariablesTable variables;

    EntityTable(GameClient game, int number) {
        super(game, number);
    }

    private static Map<LuaValue, Member> membersByKey() {
        Map<LuaValue, Member> members = new LinkedHashMap<>();
        for (Member member : Member.values()) {
            members.put(Strings.toLua(member.key), member);
        }
        return members;
    }

    LuaValue id() {
        if (id.isnil()) {
            id = game.ask(LuaPort.ID, owner);
        }
        return id;
    }

    @Override
    LuaValue fieldNames() {
        return listOf(meter, MEMBERS.keySet().toArray(NOVALS));
    }

    @Override
    public LuaValue rawget(LuaValue key) {
        Member member = key instanceof LuaString ? MEMBERS.get(key) : null;
        if (member == null) {
            return NIL;
        }
        return switch (member) {
            case ID -> id();
            case MODEL -> game.ask(LuaPort.MODEL, owner);
            case AT -> game.vector(LuaPort.POSITION, owner);
            case COURSE -> game.vector(LuaPort.COURSE, owner);
            case VELOCITY -> game.vector(LuaPort.VELOCITY, owner);
            case FACING -> game.vector(LuaPort.FACING, owner);
            case HEALTH -> valueOf(game.number(LuaPort.HEALTH, owner));
            case FULL_HEALTH -> valueOf(game.number(LuaPort.FULL_HEALTH, owner));
            case AGE -> valueOf(game.number(LuaPort.AGE, owner));
            case AI -> valueOf(game.number(LuaPort.AI, owner) != 0);
            case ANIMATION -> game.ask(LuaPort.ANIMATION, owner);
            case FRAME -> valueOf(game.number(LuaPort.FRAME, owner));
            case PARENT -> game.find(Action.PARENT, owner);
            case TRIGGER -> game.ask(LuaPort.TRIGGER, owner);
            case DEATH_STATE -> game.ask(LuaPort.DEATH_STATE, owner);
            case DEATH_CONFIG -> game.order(LuaPort.DEATH_CONFIG, owner, "");
            case DEFENSE -> DefenseTable.ofEachType(game, owner);
            case VARS -> variables();
        };
    }

    @Override
    public void rawset(LuaValue key, LuaValue value) {
        Member member = key instanceof LuaString ? MEMBERS.get(key) : null;
        if (member == null) {
            throw ScriptError.of("an entity has no field " + quote(key) + ". Keep values of your own in its vars");
        } else if (value.isnil()) {
            throw ScriptError.of("an entity's " + member.key + " cannot be nil");
        }
        switch (member) {
            case HEALTH, AI, DEATH_STATE, DEATH_CONFIG -> game.perform("set", this, member.key, value);
            case AT -> game.perform("move", this, "to", value);
            case ANIMATION -> game.perform("play", value, "target", this);
            case COURSE -> game.setVelocity(LuaPort.SET_COURSE, owner, value);
            case VELOCITY -> game.setVelocity(LuaPort.STEER, owner, value);
            case TRIGGER -> throw ScriptError.of("a kill's trigger is given to game.kill");
            default -> throw ScriptError.of("an entity's " + member.key + " cannot be set");
        }
    }

    private VariablesTable variables() {
        if (variables == null) {
            variables = new VariablesTable(game, owner);
        }
        return variables;
    }
}
