package orbfall.web.input;

import orbfall.core.json.Json;
import org.joml.Vector2d;

/** What is held on the touch screen. */
final class TouchScreen extends Controller {
    final HeldButtons<Control> buttons = new HeldButtons<>();

    /** East and south, at full tilt at a length of 1. */
    final Vector2d stick = new Vector2d();

    TouchScreen() {
        super(Device.TOUCH);
    }

    @Override
    double strength(Control control) {
        return switch (control) {
            case UP -> Math.max(0, -stick.y);
            case LEFT -> Math.max(0, -stick.x);
            case DOWN -> Math.max(0, stick.y);
            case RIGHT -> Math.max(0, stick.x);
            default -> buttons.has(control) ? 1 : 0;
        };
    }

    @Override
    Json toJson() {
        return Json.object().putWord("device", device);
    }
}
