package orbfall.web.input;

import java.util.Map;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Listens to the page for keys and focus. It swallows only keys that the game uses, and only while it has focus. */
public final class KeyInput {
    /** These work the menus whatever is bound, so that no binding can lock the player out of them. */
    private static final Map<String, Command> MENU_KEYS = Map.of(
            "ArrowUp", Command.UP,
            "ArrowLeft", Command.LEFT,
            "ArrowDown", Command.DOWN,
            "ArrowRight", Command.RIGHT,
            "Enter", Command.CONFIRM,
            "NumpadEnter", Command.CONFIRM,
            "Space", Command.CONFIRM,
            "Escape", Command.BACK);

    private final Devices devices;
    private final Prompts prompts;
    private final Audience audience;
    private String pressedInMenu = "";

    @JSFunctor
    private interface KeyCapListener extends JSObject {
        void accept(String code, String printed);
    }

    public KeyInput(Devices devices, Prompts prompts, Audience audience) {
        this.devices = devices;
        this.prompts = prompts;
        this.audience = audience;
    }

    public void listen(HTMLElement element, Listeners listeners) {
        listeners.add(element, "keydown", event -> keyDown((KeyboardEvent) event));
        listeners.add(element, "keyup", event -> keyUp((KeyboardEvent) event));
        listeners.add(element, "focusout", event -> {
            if (!staysWithin(event, element)) {
                audience.interrupted();
            }
        });
        listeners.add(Window.current().getDocument(), "visibilitychange", event -> {
            if (Page.isHidden()) {
                audience.interrupted();
            }
        });
        readKeyCaps(prompts::learnKeyCap);
    }

    private void keyDown(KeyboardEvent event) {
        String code = event.getCode();
        if (event.isCtrlKey() || event.isMetaKey() || event.isAltKey() || code.equals("Tab") || code.isEmpty()) {
            return;
        }
        audience.gestured();
        devices.noteUse(Device.KEYBOARD);
        // Where the browser does not tell the layout, it is learnt key by key.
        if (event.getKey().length() == 1 && !event.isShiftKey()) {
            prompts.learnKeyCap(code, upperCase(event.getKey()));
        }
        if (takes(code, event.isRepeat())) {
            event.preventDefault();
        }
    }

    private void keyUp(KeyboardEvent event) {
        // A Mac sends no release for a key that came up while Command was down.
        if (event.getCode().startsWith("Meta")) {
            devices.releaseAll();
        }
        devices.releaseKey(event.getCode());
    }

    private boolean takes(String code, boolean isRepeat) {
        Control control = devices.keys.controlOf(code);
        boolean isDirection = control != null && Control.DIRECTIONS.contains(control);
        if (!isRepeat) {
            pressedInMenu = audience.isInMenu() ? code : "";
        }
        boolean mayRepeat =
                (isDirection || code.startsWith("Arrow")) && (!audience.isInMenu() || code.equals(pressedInMenu));
        if (isRepeat && !mayRepeat) {
            // A key that closed a menu must not go on to act in the game, nor one that was held in the game in a menu.
            return control != null || (audience.isInMenu() && MENU_KEYS.containsKey(code));
        }
        if (!isRepeat && audience.offer(Device.KEYBOARD, code)) {
            return true;
        }
        Command command = commandOf(code, control);
        if (command != null && audience.obey(command)) {
            return true;
        }
        if (control != null && !audience.isInMenu()) {
            devices.pressKey(code);
        }
        return control != null;
    }

    private @Nullable Command commandOf(String code, @Nullable Control control) {
        if (audience.isInMenu() && MENU_KEYS.containsKey(code)) {
            return MENU_KEYS.get(code);
        } else if (control == null) {
            return code.equals("Escape") ? Command.PAUSE : code.equals("Enter") ? Command.CONFIRM : null;
        }
        // Out of a menu Jump is a jump. And on a keyboard, Use is more often meant as a yes than as a no.
        boolean isYes = control == Control.JUMP || control == Control.USE;
        return !isYes ? Command.of(control) : audience.isInMenu() ? Command.CONFIRM : null;
    }

    @JSBody(
            params = {"event", "element"},
            script = "return event.relatedTarget === element;")
    private static native boolean staysWithin(Event event, HTMLElement element);

    @JSBody(params = "text", script = "return text.toUpperCase();")
    private static native String upperCase(String text);

    /** Only some browsers tell, and not in a frame from another origin. */
    @JSBody(
            params = "listener",
            script =
                    "if (navigator.keyboard) navigator.keyboard.getLayoutMap().then(function(layout) {"
                            + " layout.forEach(function(key, code) { if (key) listener(code, key.toUpperCase()); }); }, function() {});")
    private static native void readKeyCaps(KeyCapListener listener);
}
