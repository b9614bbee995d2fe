package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import orbfall.web.page.Listeners;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Listens to the keyboard while the game has the focus. A key that the game uses goes no further into the page. */
final class KeyboardInput {
    /** These work the menus whatever is bound, so that no binding can lock the player out of them. */
    private static final Map<String, MenuCommand> MENU_KEYS = Map.of(
            "ArrowUp", MenuCommand.UP,
            "ArrowLeft", MenuCommand.LEFT,
            "ArrowDown", MenuCommand.DOWN,
            "ArrowRight", MenuCommand.RIGHT,
            "Enter", MenuCommand.CONFIRM,
            "NumpadEnter", MenuCommand.CONFIRM,
            "Space", MenuCommand.CONFIRM,
            "Escape", MenuCommand.BACK);

    private final DeviceState devices;
    private final Keyboard keyboard;
    private final Rebinding rebinding;
    private final Joining joining;
    private final InputHandler handler;

    /** The keys whose press the page did not hear, and whose release it must not hear either. */
    private final List<String> swallowed = new ArrayList<>();

    private String pressedInMenu = "";

    /** The key that was last pressed to join or to leave, until it comes up. */
    private String heldToJoin = "";

    KeyboardInput(DeviceState devices, Rebinding rebinding, Joining joining, InputHandler handler) {
        this.devices = devices;
        keyboard = devices.keyboard;
        this.rebinding = rebinding;
        this.joining = joining;
        this.handler = handler;
    }

    void listen(HTMLElement element, Listeners listeners) {
        listeners.add(element, "keydown", event -> keyDown((KeyboardEvent) event));
        listeners.add(element, "keyup", event -> keyUp((KeyboardEvent) event));
        // The focus can be lost without an event, when what has it is hidden or removed.
        listeners.add(Window.current(), "keyup", event -> release((KeyboardEvent) event));
    }

    void releaseAll() {
        keyboard.keysDown.releaseIf(code -> true);
        heldToJoin = "";
    }

    private void keyDown(KeyboardEvent event) {
        String code = event.getCode();
        boolean isShortcut = event.isCtrlKey() || event.isMetaKey() || event.isAltKey();
        if (rebinding.next() != null && Rebinding.isReserved(code)) {
            rebinding.offerKey(code);
            return;
        }
        if (isShortcut || code.equals("Tab") || code.isEmpty()) {
            return;
        }
        handler.gestured();
        joining.followGame();
        devices.lastUsed = keyboard.groupOf(code);
        boolean wasSwallowed = swallowed.remove(code);
        if (event.isRepeat() ? takesRepeat(code) || wasSwallowed : takesPress(code)) {
            swallowed.add(code);
            event.preventDefault();
            event.stopPropagation();
        }
    }

    private void keyUp(KeyboardEvent event) {
        release(event);
        if (swallowed.remove(event.getCode())) {
            event.stopPropagation();
        }
    }

    private void release(KeyboardEvent event) {
        String code = event.getCode();
        keyboard.keysDown.release(code);
        heldToJoin = code.equals(heldToJoin) ? "" : heldToJoin;
        // A Mac sends no release for a key that came up while Command was down.
        if (code.startsWith("Meta")) {
            releaseAll();
        }
        // Windows sends one release for both Shift keys.
        if (code.startsWith("Shift") && !event.isShiftKey()) {
            keyboard.keysDown.release("ShiftLeft");
            keyboard.keysDown.release("ShiftRight");
        }
    }

    private boolean takesPress(String code) {
        pressedInMenu = handler.isInMenu() && rebinding.next() == null ? code : "";
        if (rebinding.next() != null) {
            rebinding.offerKey(code);
            return true;
        }
        Control control = keyboard.controlOf(code);
        KeyGroup group = keyboard.groupOf(code);
        boolean wasInMenu = handler.isInMenu();
        if (control == Control.PAUSE && !wasInMenu && code.equals("Enter") && handler.obey(MenuCommand.CONFIRM)) {
            // "Play again" names Enter, whoever's Pause that is.
            return true;
        } else if (control == Control.PAUSE) {
            joining.pressPause(group, hold(code));
        } else if (control != null && !wasInMenu) {
            joining.invitations.notice(group);
        }
        boolean isObeyed = obeys(code, control);
        if (control == null && !isObeyed && !wasInMenu && code.equals("Enter")) {
            isObeyed = joining.pressEnter(hold(code));
        }
        if (control != null && (control.isContinuous() || (!isObeyed && !handler.isInMenu()))) {
            keyboard.keysDown.press(code);
        }
        return isObeyed || control != null;
    }

    /** Returns whether the key is still down. */
    private BooleanSupplier hold(String code) {
        heldToJoin = code;
        return () -> heldToJoin.equals(code);
    }

    /** A key that closed a menu must not go on to act in the game, nor one that was held in the game in a menu. */
    private boolean takesRepeat(String code) {
        Control control = keyboard.controlOf(code);
        boolean isDirection = code.startsWith("Arrow") || (control != null && Control.DIRECTIONS.contains(control));
        if (isDirection && handler.isInMenu() && code.equals(pressedInMenu)) {
            obeys(code, control);
        }
        // A repeat shows that the key is down, even if it went down while the game did not have the focus.
        if (control != null && control.isContinuous()) {
            keyboard.keysDown.press(code);
        }
        return control != null || (handler.isInMenu() && MENU_KEYS.containsKey(code));
    }

    private boolean obeys(String code, @Nullable Control control) {
        MenuCommand command = commandOf(code, control);
        return command != null && handler.obey(command);
    }

    private @Nullable MenuCommand commandOf(String code, @Nullable Control control) {
        if (handler.isInMenu() && MENU_KEYS.containsKey(code)) {
            return MENU_KEYS.get(code);
        } else if (control == null) {
            return code.equals("Escape") ? MenuCommand.PAUSE : code.equals("Enter") ? MenuCommand.CONFIRM : null;
        }
        // Out of a menu Jump is a jump. And on a keyboard, Use is more often meant as a yes than as a no.
        boolean isYes = control == Control.JUMP || control == Control.USE;
        return !isYes ? MenuCommand.of(control) : handler.isInMenu() ? MenuCommand.CONFIRM : null;
    }
}
