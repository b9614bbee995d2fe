package orbfall.core.save;

import java.util.List;
import java.util.function.Function;
import orbfall.core.Play;
import orbfall.core.input.Input;
import orbfall.core.level.Content;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.world.Run;

/** A page with the game in it, which drives a launcher as the element does. It hears of other tabs only when told. */
final class Tab implements Storage {
    final Launcher launcher;
    Play play;
    int timesCaughtUp;

    /** Whether the last write was refused. */
    boolean wasRefused;

    private final SharedStorage storage;

    Tab(SharedStorage storage, Content content, Function<Launcher, Session> open) {
        this.storage = storage;
        launcher = new Launcher(content, this, SharedStorage.KEY, storage::newRunId);
        open(open);
    }

    Tab open(Function<Launcher, Session> open) {
        play = new Play(open.apply(launcher).start());
        return save();
    }

    Tab save() {
        launcher.saveIfChanged();
        play.session.events().clear();
        if (launcher.isBehind()) {
            timesCaughtUp++;
            open(Launcher::reopen);
        } else if (launcher.takeCaughtUp()) {
            timesCaughtUp++;
        }
        return this;
    }

    Tab hearOfChange() {
        launcher.storageChanged();
        return save();
    }

    Tab hold(Input input, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            play.hold(input, 1);
            save();
        }
        return this;
    }

    Tab walk(Input input) {
        return hold(input, 30);
    }

    /** Spawns a thing on the player, with options as JSON fields. */
    Tab spawn(String model, String options) {
        List<Double> at = List.of(play.at().x(), play.at().y(), play.at().z());
        play.call("'call': 'spawn', 'model': '" + model + "', 'at': " + at + ", 'options': {" + options + "}");
        return this;
    }

    Tab take(String model) {
        return spawn(model, "").hold(Input.NONE, 1);
    }

    Tab takeOrb(int id) {
        return spawn("orb", "'orbId': " + id).hold(Input.NONE, 1);
    }

    Tab buyFalseOrb(int id, int price) {
        spawn("false_orb", "'orbId': " + id + ", 'price': " + price);
        return hold(Input.NONE, 1).hold(Play.USE, 1).hold(Input.NONE, 1);
    }

    /** Deals the finishing blow, and no more: the life has yet to be taken. */
    Tab strikeDown() {
        play.damage("player", 99);
        return save();
    }

    Tab restart() {
        play.session.restartRoom();
        return save();
    }

    Run run() {
        return play.world().run;
    }

    List<String> notices() {
        return launcher.store.takeNotices().stream().map(SaveNotice::text).toList();
    }

    @Override
    public String read(String slot) {
        return storage.texts.get(slot);
    }

    @Override
    public boolean write(String slot, String text) {
        wasRefused = storage.isFull;
        if (!wasRefused) {
            storage.texts.put(slot, text);
        }
        return !wasRefused;
    }

    @Override
    public boolean remove(String slot) {
        storage.texts.remove(slot);
        return true;
    }
}
