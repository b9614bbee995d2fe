package orbfall.e2e;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.BoundingBox;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Touches that go in through the browser's own input, so that it makes the pointer events. */
final class Fingers implements Controller {
    private static final Map<String, Point> DRAGS = Map.of(
            "up", new Point(0, -60), "down", new Point(0, 60), "left", new Point(-60, 0), "right", new Point(60, 0));

    private static final int SPARE = 9;
    private static final int DRAG_STEPS = 5;

    private final GamePage game;
    private final CDPSession browser;
    private final Map<Integer, Point> touching = new TreeMap<>();

    Fingers(GamePage game) {
        this.game = game;
        browser = game.page.context().newCDPSession(game.page);
    }

    @Override
    public void down(String control) {
        Point drag = DRAGS.get(control);
        if (drag == null) {
            put(fingerOf(control), middleOf(control));
        } else {
            put(0, new Point(150, 200));
            slide(0, new Point(150 + drag.x, 200 + drag.y));
        }
    }

    @Override
    public void up(String control) {
        lift(DRAGS.containsKey(control) ? 0 : fingerOf(control));
    }

    Point middleOf(String control) {
        return middleOfElement(".touch [data-touch=" + control + "]");
    }

    Point middleOfElement(String selector) {
        BoundingBox box = game.page.locator(selector).boundingBox();
        return new Point((int) (box.x + box.width / 2), (int) (box.y + box.height / 2));
    }

    /** With a finger of its own, whatever the others are doing. */
    void tap(String selector) {
        put(SPARE, middleOfElement(selector));
        lift(SPARE);
        game.awaitFrame();
    }

    /** In steps, so that the browser can tell a scroll from a slide. */
    void drag(Point from, int across, int down) {
        put(SPARE, from);
        for (int step = 1; step <= DRAG_STEPS; step++) {
            slide(SPARE, new Point(from.x + across * step / DRAG_STEPS, from.y + down * step / DRAG_STEPS));
        }
        lift(SPARE);
        game.awaitFrame();
    }

    void put(int finger, Point at) {
        touching.put(finger, at);
        send("touchStart", touching);
    }

    void slide(int finger, Point to) {
        touching.put(finger, to);
        send("touchMove", touching);
        // A move is delivered with the next frame.
        game.awaitFrame();
    }

    void lift(int finger) {
        send("touchEnd", Map.of(finger, touching.remove(finger)));
    }

    void cancelAll() {
        touching.clear();
        send("touchCancel", touching);
    }

    private static int fingerOf(String control) {
        return control.equals("jump") ? 1 : 2;
    }

    private void send(String type, Map<Integer, Point> fingers) {
        List<Map<String, Integer>> points = new ArrayList<>();
        fingers.forEach((id, at) -> points.add(Map.of("id", id, "x", at.x, "y", at.y)));
        browser.send(
                "Input.dispatchTouchEvent",
                new Gson()
                        .toJsonTree(Map.of("type", type, "touchPoints", points))
                        .getAsJsonObject());
    }
}
