package orbfall.core.script;

import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.LuaPort;
import orbfall.core.model.Variable;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import org.jspecify.annotations.Nullable;

/** Reads and sets the run's variables, and an entity's, for Lua. The limits keep a save and a snapshot small. */
@OnDemand(Part.LUA)
@Derived
final class LuaVariables {
    private static final int MOST_OF_RUN = 1000;
    private static final int MOST_OF_ENTITY = 64;

    // In characters.
    private static final int LONGEST_NAME = 64;
    private static final int LONGEST_TEXT = 256;

    private final Run run;

    // The variable that is selected. It has no owner if it is the run's.
    private @Nullable Entity owner;
    private String name = "";

    LuaVariables(Run run) {
        this.run = run;
    }

    /** Answers with its value. */
    @Nullable
    String select(@Nullable Entity newOwner, String newName) {
        owner = newOwner;
        name = newName;
        Object value = of(owner).get(name);
        if (value instanceof String text) {
            return LuaPort.PLAIN + text;
        } else if (value instanceof Boolean flag) {
            return flag ? "true" : "false";
        }
        return value == null ? null : "" + LuaPort.NUMBER;
    }

    double number() {
        return Variable.toNumber(of(owner).get(name));
    }

    /** Says whether there was room. An entity's is never saved, so it need not be rounded. */
    boolean setNumber(double number) {
        return set(owner == null ? Variable.ofNumber(number) : number) == null;
    }

    /** Answers with a refusal, or null. */
    @Nullable
    String setJson(String json) {
        Field value = JsonParser.parse(json, new Problems(""));
        if (value.isPresent()) {
            String obstacle = set(Variable.read(value));
            return obstacle == null ? null : LuaPort.REFUSAL + obstacle;
        } else if (owner == null) {
            run.variablesRevision += run.variables.remove(name) == null ? 0 : 1;
        } else {
            owner.variables.remove(name);
        }
        return null;
    }

    String names(@Nullable Entity entity) {
        return Json.list(of(entity).keySet(), Json::of).toString();
    }

    /** Why a variable cannot be given a value, or null if it can. */
    static @Nullable String obstacleTo(Map<String, Object> variables, String name, Object value, boolean isOfRun) {
        int most = isOfRun ? MOST_OF_RUN : MOST_OF_ENTITY;
        if (value instanceof String text && text.length() > LONGEST_TEXT) {
            return "a variable's text is longer than the limit of " + LONGEST_TEXT + " characters";
        } else if (variables.containsKey(name)) {
            return null;
        } else if (name.length() > LONGEST_NAME) {
            return "a variable's name is longer than the limit of " + LONGEST_NAME + " characters";
        }
        return variables.size() < most ? null : "there is no room for more than the limit of " + most + " variables";
    }

    /** Returns why it could not, or null. */
    private @Nullable String set(Object value) {
        String obstacle = obstacleTo(of(owner), name, value, owner == null);
        if (obstacle != null) {
            return obstacle;
        } else if (owner == null) {
            run.setVariable(name, value);
        } else {
            owner.variables.put(name, value);
        }
        return null;
    }

    private Map<String, Object> of(@Nullable Entity entity) {
        return entity == null ? run.variables : entity.variables;
    }
}
