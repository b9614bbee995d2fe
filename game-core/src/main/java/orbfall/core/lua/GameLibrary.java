package orbfall.core.lua;

import static org.luaj.vm2.LuaValue.NIL;
import static org.luaj.vm2.LuaValue.NONE;

import orbfall.core.model.LuaPort;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The functions of {@code game}. Most are an action, which the game reads as it would a level's. */
final class GameLibrary {
    private final GameClient game;

    /** The entity whose script is running, or nil. */
    LuaValue self = NIL;

    GameLibrary(GameClient game) {
        this.game = game;
    }

    void define(Library library) {
        library.define("spawn", this::spawn);
        library.define("damage", this::damage);
        library.define("kill", given -> game.perform("kill", target(given), "trigger", given.get(2)));
        library.define("revive", given -> game.perform("revive", target(given), "health", given.get(2)));
        library.define("steer", this::steer);
        library.define("setFlag", given -> game.perform("setFlag", given.string(1), "on", given.get(2)));
        library.define(
                "flag",
                given -> LuaValue.valueOf(
                        !game.ask(LuaPort.FLAG, LuaPort.RUN, given.text(1)).isnil()));
        library.define("signal", given -> signal(given.string(1)));
        library.define(
                "perform",
                given -> game.order(LuaPort.PERFORM, LuaPort.SELF, JsonValues.write(game.meter, given.table(1))));
        library.define("entity", given -> find(target(given)));
        library.define("entities", given -> list(LuaPort.ENTITIES, given.has(1) ? given.text(1) : ""));
        library.define("players", given -> list(LuaPort.PLAYERS, ""));
        library.define("random", given -> LuaValue.valueOf(random()));
    }

    double random() {
        return game.number(LuaPort.RANDOM, LuaPort.RUN);
    }

    /** Lua's {@code print}. */
    Varargs print(Arguments given) {
        ByteBuilder line = new ByteBuilder(game.meter);
        for (int i = 1, count = given.count(); i <= count; i++) {
            line.add(i > 1 ? " " : "").add(Values.describe(game.meter, given.get(i)));
        }
        return signal(line.build());
    }

    private Varargs signal(LuaString name) {
        Table action = new Table(game.meter);
        action.put("signal", name);
        game.perform(LuaPort.PERFORM, action, NIL);
        return NONE;
    }

    private Varargs spawn(Arguments given) {
        Table action = game.action("spawn", given.string(1), "at", given.has(2) ? given.table(2) : NIL);
        return game.perform(LuaPort.SPAWN, action, given.has(3) ? given.table(3) : NIL);
    }

    private Varargs damage(Arguments given) {
        Table action = game.action("damage", LuaValue.valueOf(given.number(2)), "target", target(given));
        return game.perform(LuaPort.PERFORM, action, given.has(3) ? given.table(3) : NIL);
    }

    /** A shot's flight comes here on every tick, so its own id is not looked up. */
    private Varargs steer(Arguments given) {
        LuaValue target = target(given);
        boolean isOwnId =
                self instanceof EntityTable own && !target.istable() && own.id().raweq(target);
        LuaValue found = isOwnId ? self : find(target);
        Table velocity = given.table(2);
        return LuaValue.valueOf(
                found instanceof EntityTable entity && game.setVelocity(LuaPort.STEER, entity.owner, velocity));
    }

    private LuaValue find(LuaValue target) {
        if (target instanceof LuaString id) {
            game.meter.spend(id.m_length);
            return game.find(Strings.toJava(id), LuaPort.SELF);
        }
        return target;
    }

    private Table list(int request, String model) {
        LuaValue numbers = game.order(request, LuaPort.SELF, model);
        Table entities = new Table(game.meter);
        for (int i = 1; i <= numbers.rawlen(); i++) {
            entities.append(game.entity(numbers.rawget(i).toint()));
        }
        return entities;
    }

    /** The first argument: an entity, an id, or a target such as {@code @player}. */
    private static LuaValue target(Arguments given) {
        if (given.get(1) instanceof EntityTable || given.get(1) instanceof LuaString) {
            return given.get(1);
        }
        throw given.expected(1, "entity or id");
    }
}
