package orbfall.web.ui;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** One element of the HUD. It touches the DOM only when what it shows changes. */
final class Widget {
    final HTMLElement element;
    private String text = "";
    private boolean on;
    private int filled = -1;
    private int total;

    Widget(HTMLElement overlay, String name) {
        this(overlay.querySelector("[data-hud=" + name + "]"));
    }

    Widget(HTMLElement element) {
        this.element = element;
    }

    /** Sets where it stands, as shares of the picture from its top left. */
    void setPlace(float across, float down) {
        setPlace(element, across, down);
    }

    void setText(String newText) {
        if (!newText.equals(text)) {
            text = newText;
            element.setTextContent(text);
        }
    }

    /** Sets the class "on", which the style sheet shows or animates. */
    void setOn(boolean newOn) {
        if (newOn != on) {
            on = newOn;
            element.getClassList().toggle("on");
        }
    }

    boolean isOn() {
        return on;
    }

    /** Shows a row of pips, the first {@code newFilled} of them full. {@code unit} names them to a screen reader. */
    void setPips(int newFilled, int newTotal, String unit) {
        if (newFilled == filled && newTotal == total) {
            return;
        }
        if (newTotal != total) {
            element.clear();
            for (int i = 0; i < newTotal; i++) {
                element.appendChild(element.getOwnerDocument().createElement("i"));
            }
        }
        filled = newFilled;
        total = newTotal;
        for (int i = 0; i < total; i++) {
            element.getChildren().item(i).setAttribute("class", i < filled ? "full" : "");
        }
        element.setAttribute("aria-label", filled + " of " + total + " " + unit);
    }

    @JSBody(
            params = {"element", "x", "y"},
            script = "element.style.setProperty('--x', x); element.style.setProperty('--y', y);")
    private static native void setPlace(HTMLElement element, float x, float y);
}
