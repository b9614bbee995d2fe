package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import orbfall.core.input.Input;
import orbfall.core.save.SaveStore;
import orbfall.core.save.Storage;
import orbfall.web.Shipped;
import orbfall.web.settings.Settings;

/** The devices, with a game that has nothing but its players and a pause menu. Every pad is of the same model. */
final class Sofa implements Roster, InputHandler {
    static final int SOUTH = 0;
    static final int WEST = 2;
    static final int START = 9;
    static final int PAD_RIGHT = 15;

    private static final double FRAME_MS = 1000.0 / 60;

    final Settings settings = new Settings(new SaveStore(Storage.inMemory(), "save", Shipped.CONTENT));
    final DeviceState devices = new DeviceState(settings, /* isTouchScreen= */ false);
    final Rebinding rebinding = new Rebinding(devices);
    final Joining joining = new Joining(devices, this);
    final Set<Integer> players = new TreeSet<>(Set.of(0));

    /** The buttons of the pad in each slot. */
    final Map<Integer, double[]> pads = new TreeMap<>();

    Situation situation = Situation.PLAY;

    /** Of the latest tick, by seat. */
    List<Input> inputs = List.of();

    private final PadButtons padButtons = new PadButtons(devices, rebinding, joining, this);
    private double nowMs;

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            nowMs += FRAME_MS;
            List<PadReading> readings = new ArrayList<>();
            pads.forEach((slot, buttons) -> readings.add(new PadReading(slot, "Pad", true, new double[4], buttons)));
            joining.followGame();
            padButtons.update(readings, nowMs);
            joining.followHold(nowMs);
            if (!isInMenu()) {
                joining.tick();
                inputs = devices.seats.all.stream().map(devices::poll).toList();
                devices.forgetTaps();
            }
        }
    }

    void plug(int... slots) {
        for (int slot : slots) {
            pads.put(slot, new double[17]);
        }
        frames(1);
    }

    void unplug(int slot) {
        pads.remove(slot);
        frames(1);
    }

    void hold(int slot, int button, int frames) {
        pads.get(slot)[button] = 1;
        frames(frames);
        pads.get(slot)[button] = 0;
    }

    void tap(int slot, int button) {
        hold(slot, button, 1);
        frames(1);
    }

    void holdKey(String code, int frames) {
        devices.keyboard.keysDown.press(code);
        frames(frames);
        devices.keyboard.keysDown.release(code);
    }

    void holdEnter(int frames) {
        double until = nowMs + frames * FRAME_MS;
        joining.pressEnter(() -> nowMs <= until);
        frames(frames + 1);
    }

    /** The seats that had any input in the latest tick. */
    List<Integer> active() {
        return players.stream().filter(seat -> !inputs.get(seat).isNone()).toList();
    }

    List<Integer> steeredByPad(int slot) {
        hold(slot, PAD_RIGHT, 1);
        return active();
    }

    List<Integer> steeredByKey(String code) {
        holdKey(code, 1);
        return active();
    }

    @Override
    public Situation situation() {
        return situation;
    }

    @Override
    public boolean isPlaying(int seat) {
        return players.contains(seat);
    }

    @Override
    public void join(int seat) {
        if (!players.add(seat)) {
            throw new IllegalStateException("Seat " + seat + " is taken");
        }
    }

    @Override
    public void leave(int seat) {
        if (!players.remove(seat) || players.isEmpty()) {
            throw new IllegalStateException("Seat " + seat + " cannot leave");
        }
    }

    @Override
    public void resume() {
        situation = Situation.PLAY;
    }

    @Override
    public boolean isInMenu() {
        return situation == Situation.MENU || situation == Situation.PLAYERS_PAGE;
    }

    @Override
    public boolean obey(MenuCommand command) {
        if (command == MenuCommand.PAUSE) {
            situation = isInMenu() ? Situation.PLAY : Situation.MENU;
            devices.cancelPresses();
        }
        return true;
    }

    @Override
    public void padLost() {
        situation = Situation.MENU;
    }

    @Override
    public void interrupted() {}

    @Override
    public void padUnknown() {}

    @Override
    public void gestured() {}
}
