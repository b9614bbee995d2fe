package orbfall.web.ui;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.NodeList;

/** A dialog of buttons that the arrow keys move through. */
final class Menu {
    private final Widget panel;
    private final HTMLElement game;
    private final NodeList<? extends HTMLElement> buttons;
    private int selected;

    /** {@code game} gets the focus back when the menu closes with it. */
    Menu(Widget panel, HTMLElement game) {
        this.panel = panel;
        this.game = game;
        buttons = panel.element.querySelectorAll("button");
    }

    boolean isOpen() {
        return panel.isOn();
    }

    /** Opens without taking the focus: the game may be pausing just because that has gone elsewhere. */
    void open() {
        panel.setOn(true);
        select(0);
    }

    void close() {
        if (holdsFocus(panel.element)) {
            game.focus();
        }
        panel.setOn(false);
    }

    /** Says whether the key was one of the menu's. */
    boolean takesKey(String code) {
        switch (code) {
            case "ArrowUp", "KeyW" -> move(-1);
            case "ArrowDown", "KeyS" -> move(1);
            case "Enter", "Space" -> {
                // A button that has the focus is pressed by the browser.
                if (holdsFocus(panel.element)) {
                    return false;
                }
                buttons.item(selected).click();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Passes over buttons that are not shown. */
    private void move(int step) {
        do {
            select((selected + step + buttons.getLength()) % buttons.getLength());
        } while (selected != 0 && buttons.item(selected).getOffsetWidth() == 0);
        buttons.item(selected).focus();
    }

    private void select(int index) {
        buttons.item(selected).getClassList().remove("selected");
        selected = index;
        buttons.item(selected).getClassList().add("selected");
    }

    @JSBody(params = "element", script = "return element.matches(':focus-within');")
    private static native boolean holdsFocus(HTMLElement element);
}
