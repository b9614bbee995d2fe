package orbfall.core.lua;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.model.LuaPort;
import orbfall.core.model.SpawnOptions;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** A script's side of the {@link LuaPort}: it pays for each request, and makes Lua's values of the answers. */
final class GameClient {
    // Steps for a request.
    private static final int NUMBER = 8;
    private static final int TEXT = 30;
    private static final int JSON = 100;

    private static final int FASTEST = SpawnOptions.FASTEST;

    final Meter meter;
    private @Nullable LuaPort port;

    /** By their numbers, so that an entity is one table throughout a run. */
    private final List<EntityTable> entities = new ArrayList<>();

    GameClient(Meter meter) {
        this.meter = meter;
    }

    /** With null, it lets go of the game. */
    void connect(@Nullable LuaPort newPort) {
        port = newPort;
        entities.clear();
    }

    EntityTable entity(int number) {
        while (entities.size() <= number) {
            meter.spend(Meter.ALLOCATION);
            entities.add(new EntityTable(this, entities.size()));
        }
        return entities.get(number);
    }

    /** The entity that a target stands for in another's script, or nil. */
    LuaValue find(String target, int from) {
        meter.spend(TEXT);
        String answer = requireNonNull(port).text(LuaPort.FIND, from, target);
        return answer == null ? LuaValue.NIL : entity(Integer.parseInt(answer));
    }

    double number(int request, int entity) {
        return number(request, entity, 0);
    }

    double number(int request, int entity, double x) {
        meter.spend(NUMBER);
        return requireNonNull(port).number(request, entity, x, 0, 0);
    }

    Table vector(int request, int entity) {
        return Table.listOf(
                meter,
                LuaValue.valueOf(number(request, entity, 0)),
                LuaValue.valueOf(number(request, entity, 1)),
                LuaValue.valueOf(number(request, entity, 2)));
    }

    /** Says whether the entity was still there. */
    boolean setVelocity(int request, int entity, LuaValue velocity) {
        meter.spend(NUMBER);
        return requireNonNull(port).number(request, entity, part(velocity, 1), part(velocity, 2), part(velocity, 3))
                != 0;
    }

    private static double part(LuaValue velocity, int index) {
        LuaValue part = velocity.istable() ? velocity.get(index) : LuaValue.NIL;
        if (Values.isNumber(part) && Math.abs(part.todouble()) <= FASTEST) {
            return part.todouble();
        }
        throw ScriptError.of("a velocity is {x, y, z}, each a number from -" + FASTEST + " to " + FASTEST);
    }

    LuaValue ask(int request, int entity) {
        return ask(request, entity, "");
    }

    LuaValue ask(int request, int entity, String given) {
        meter.spend(TEXT);
        String answer = requireNonNull(port).text(request, entity, given);
        if (answer == null) {
            return LuaValue.NIL;
        }
        meter.spend(answer.length());
        return switch (answer.charAt(0)) {
            case LuaPort.PLAIN -> Strings.toLua(answer.substring(1));
            case LuaPort.NUMBER -> LuaValue.valueOf(number(LuaPort.VARIABLE, entity));
            case LuaPort.REFUSAL -> {
                payForWork();
                throw ScriptError.of(answer.substring(1));
            }
            default -> JsonValues.toLua(meter, JsonValues.parse(answer));
        };
    }

    /** For a request whose cost the room decides. */
    LuaValue order(int request, int entity, String given) {
        meter.spend(JSON);
        LuaValue answer = ask(request, entity, given);
        payForWork();
        return answer;
    }

    /** Carries out an action. {@code options} is nil, or has more of its fields. */
    LuaValue perform(int request, Table action, LuaValue options) {
        LuaValue key = options.isnil() ? options : options.next(LuaValue.NIL).arg1();
        for (; !key.isnil(); key = options.next(key).arg1()) {
            if (action.rawget(key).isnil()) {
                action.rawset(key, options.rawget(key));
            }
        }
        return order(request, LuaPort.SELF, JsonValues.write(meter, action));
    }

    /** Carries out an action that has a verb, and perhaps one more field. */
    LuaValue perform(String verb, LuaValue subject, String field, LuaValue value) {
        return perform(LuaPort.PERFORM, action(verb, subject, field, value), LuaValue.NIL);
    }

    Table action(String verb, LuaValue subject, String field, LuaValue value) {
        Table action = new Table(meter);
        action.put(verb, subject);
        action.put(field, value);
        return action;
    }

    private void payForWork() {
        meter.spend((int) number(LuaPort.WORK, LuaPort.SELF));
    }
}
