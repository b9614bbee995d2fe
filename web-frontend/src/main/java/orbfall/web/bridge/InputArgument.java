package orbfall.web.bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.session.Session;
import org.jspecify.annotations.Nullable;

/** Reads what a host gives to {@code step}: the first player's input, or a list with one for each player. */
final class InputArgument {
    private InputArgument() {}

    /** By seat, or null for "null". Throws what is wrong with it. */
    static @Nullable List<Input> read(String json, Session session) {
        Problems problems = new Problems("input");
        Field root = JsonParser.parse(json, problems);
        if (!root.isPresent()) {
            return null;
        }
        int players = session.world().players.size();
        List<Input> inputs = new ArrayList<>(Collections.nCopies(players, Input.NONE));
        boolean isList = root.is(Json.Type.LIST);
        List<Field> given = isList ? root.items() : List.of(root);
        if (isList && given.size() != players) {
            throw root.fatal("expected one input for each player, which is " + players + ", but found " + given.size());
        }
        for (int i = 0; i < given.size(); i++) {
            inputs.set(i, read(given.get(i)));
        }
        problems.throwErrorsAndUnknownFields();
        return session.inputsBySeat(inputs);
    }

    private static Input read(Field field) {
        double[] move = field.get("move").numbers(2, "[x, z]");
        Input input = move == null ? Input.NONE : Input.move(move[0], move[1]);
        for (Button button : Button.values()) {
            input = field.get(Words.of(button)).flag(false) ? input.with(button) : input;
        }
        field.warnUnknown();
        return input;
    }
}
