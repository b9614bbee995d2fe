package orbfall.core.lua;

import orbfall.core.json.Words;
import orbfall.core.model.AttackType;
import orbfall.core.model.LuaPort;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** One entity's defense against one type of attack, as in {@code self.defense.burn.deathConfig}. */
final class DefenseTable extends LiveTable {
    private static final LuaString DEATH_CONFIG = Strings.toLua("deathConfig");

    private final String attackType;

    private DefenseTable(GameClient game, int entity, String attackType) {
        super(game, entity);
        this.attackType = attackType;
    }

    static Table ofEachType(GameClient game, int entity) {
        Table defenses = new Table(game.meter);
        for (String type : Words.ofAll(AttackType.values())) {
            game.meter.spend(4 * Meter.ALLOCATION);
            defenses.put(type, new DefenseTable(game, entity, type));
        }
        return defenses;
    }

    @Override
    LuaValue fieldNames() {
        return listOf(meter, DEATH_CONFIG);
    }

    @Override
    public LuaValue rawget(LuaValue key) {
        return DEATH_CONFIG.raweq(key) ? game.order(LuaPort.DEATH_CONFIG, owner, attackType) : NIL;
    }

    @Override
    public void rawset(LuaValue key, LuaValue value) {
        if (!DEATH_CONFIG.raweq(key)) {
            throw ScriptError.of("only the deathConfig of a defense can be set, and not " + quote(key));
        }
        String defense = "{\"" + attackType + "\":{\"deathConfig\":" + JsonValues.write(meter, value) + "}}";
        game.order(LuaPort.SET_DEFENSE, owner, defense);
    }
}
