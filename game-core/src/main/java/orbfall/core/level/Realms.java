package orbfall.core.level;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Words;
import orbfall.core.model.KnownNames;

/** A game's worlds: the main one, and any that are parallel to it. */
public final class Realms {
    /** A level is checked in each of them. */
    private static final int MOST = 16;

    /** The main world's comes first, and the others as the file lists them. */
    public final List<String> names = new ArrayList<>();

    private final List<Realm> all = new ArrayList<>();

    /** Reads a game's {@code worlds}, which may be left out. */
    Realms(Field worlds, KnownNames known) {
        add(worlds.get(Realm.MAIN), known);
        for (Field world : worlds.members().values()) {
            if (!world.key().equals(Realm.MAIN)) {
                add(world, known);
            }
        }
    }

    /** A run may have been saved in a world that its game has since dropped, and goes on in the main one. */
    public Realm named(String name) {
        return all.get(Math.max(0, names.indexOf(name)));
    }

    /** The first world that claims a place on the atlas, or else {@code otherwise}. */
    Realm at(double x, double z, String otherwise) {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).claims(x, z)) {
                return all.get(i);
            }
        }
        return named(otherwise);
    }

    /** The world that an orb's id is of: that with the greatest offset which is not above it. */
    public Realm ofOrb(int orbId) {
        Realm found = all.get(0);
        for (int i = 1; i < all.size(); i++) {
            int offset = all.get(i).orbOffset();
            found = offset <= orbId && offset > found.orbOffset() ? all.get(i) : found;
        }
        return found;
    }

    private void add(Field world, KnownNames known) {
        String name = world.key();
        if (all.size() == MOST) {
            throw world.fatal("there are more worlds than the limit of " + MOST);
        }
        // It goes into the names of looks, and of races in a save.
        if (name.isEmpty()
                || !Words.split(name, "abcdefghijklmnopqrstuvwxyz0123456789_-").isEmpty()) {
            world.error("a world's name has only small letters, digits, - and _");
        }
        names.add(name);
        all.add(Realm.read(world, known));
    }
}
