package orbfall.web.input;

import orbfall.core.json.Json;

/** The keys of one player. */
final class KeyGroup extends Controller {
    Bindings bindings;

    private final HeldButtons<String> keysDown;

    KeyGroup(Bindings bindings, HeldButtons<String> keysDown) {
        super(Device.KEYBOARD);
        this.bindings = bindings;
        this.keysDown = keysDown;
    }

    @Override
    double strength(Control control) {
        for (String code : bindings.of(control)) {
            if (keysDown.has(code)) {
                return 1;
            }
        }
        return 0;
    }

    @Override
    Json toJson() {
        return Json.object().putWord("device", device).put("bindings", bindings.toJson());
    }
}
