package orbfall.web.ui;

import orbfall.core.json.Words;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Finds who a line of dialogue belongs to. A script gives only a name to show, such as "The Warden". */
final class Speakers {
    private static final String ARTICLE = "the_";

    private Speakers() {}

    /** The entity whose title, id, model or look has that name, or else a boss whose title has it among others. */
    static @Nullable Entity find(World world, String speaker) {
        String name = plain(speaker);
        if (name.isEmpty()) {
            return null;
        }
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            if (name.equals(plain(entity.model.title()))
                    || name.equals(plain(entity.id))
                    || name.equals(plain(entity.model.name()))
                    || name.equals(entity.model.look())) {
                return entity;
            }
        }
        Entity boss = world.progress.boss();
        return boss != null && plain(boss.model.title()).contains(name) ? boss : null;
    }

    /** The look to draw a portrait from, or the empty one. Someone who speaks from elsewhere has a look of their name. */
    static String lookOf(World world, String speaker) {
        Entity present = find(world, speaker);
        if (present != null) {
            return present.model.look();
        }
        return world.level.catalog().names.looks().contains(plain(speaker)) ? plain(speaker) : "";
    }

    private static String plain(String name) {
        String word = Words.lower(name).replace(' ', '_').replace('-', '_');
        return word.startsWith(ARTICLE) ? word.substring(ARTICLE.length()) : word;
    }
}
