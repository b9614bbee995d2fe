package orbfall.web.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** One element over the picture. It remembers its text, place and state, and leaves the DOM alone if they stay. */
public final class Widget {
    public final HTMLElement element;

    private String text = "";
    private boolean on;
    private int filled = -1;
    private int total;
    private float x = Float.NaN;
    private float y;

    /** The element under a root whose {@code data-hud} is a name. */
    public Widget(HTMLElement root, String name) {
        this(root.querySelector("[data-hud=" + name + "]"));
    }

    public Widget(HTMLElement element) {
        this.element = element;
    }

    /** Sets where it stands, from the top left, in whatever unit its style takes. */
    public void setPlace(float across, float down) {
        if (across != x || down != y) {
            x = across;
            y = down;
            setVariable("--x", x);
            setVariable("--y", y);
        }
    }

    public void setVariable(String name, double value) {
        setVariable(element, name, value);
    }

    public void setColour(String name, int colour) {
        element.getStyle()
                .setProperty(name, "#" + Integer.toHexString(1 << 24 | colour).substring(1));
    }

    public void setText(String newText) {
        if (!newText.equals(text)) {
            text = newText;
            element.setTextContent(text);
        }
    }

    /** Shows it with a text, or with the empty one hides it. */
    public void show(String newText) {
        setText(newText);
        setOn(!newText.isEmpty());
    }

    /** Sets the class "on", which the style sheet shows or animates. */
    public void setOn(boolean newOn) {
        if (newOn != on) {
            on = newOn;
            setClass("on", on);
        }
    }

    public boolean isOn() {
        return on;
    }

    public void setClass(String name, boolean has) {
        if (has) {
            element.getClassList().add(name);
        } else {
            element.getClassList().remove(name);
        }
    }

    /** Shows a row of pips, the first {@code newFilled} of them full. {@code unit} names them to a screen reader. */
    public void setPips(int newFilled, int newTotal, String unit) {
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
            params = {"element", "name", "value"},
            script = "element.style.setProperty(name, value);")
    private static native void setVariable(HTMLElement element, String name, double value);
}
