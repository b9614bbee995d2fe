package orbfall.core.sound;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks which music a game plays when. {@code audio/custom/music-choice.js} makes the choice, in this order. */
@OnDemand(Part.GAMES)
public final class MusicReader {
    @Description("On the title screen.")
    final TextProperty title = Property.text("title", "");

    @Description("From the moment that an ending is reached, by its id.")
    final Property<Map<String, String>> endings = Property.of("endings");

    @Description("The same, for any other ending.")
    final TextProperty ending = Property.text("ending", "");

    @Description("While a model with a `title` is in a wave.")
    final TextProperty boss = Property.text("boss", "");

    @Description("In each room, by its id.")
    final Property<Map<String, String>> rooms = Property.of("rooms");

    @Description(
            value = "Anywhere else, unless the room has a theme of the game's with its own `music`.",
            byDefault = "a built-in theme's song")
    final TextProperty otherwise = Property.text("default", "");

    /** Returns the fields that name a piece of music. */
    List<Field> check(Field music, Collection<String> roomIds, Collection<String> endingIds) {
        List<Field> choices = new ArrayList<>();
        for (TextProperty moment : List.of(title, ending, boss, otherwise)) {
            choices.add(moment.in(music));
        }
        choices.addAll(byId(rooms.in(music), "room", roomIds));
        choices.addAll(byId(endings.in(music), "ending", endingIds));
        music.warnUnknown();
        return choices;
    }

    private Collection<Field> byId(Field table, String what, Collection<String> ids) {
        Map<String, Field> members = table.members();
        members.forEach((id, choice) -> {
            if (!ids.contains(id)) {
                choice.warn(Words.unknown(what, id, ids));
            }
        });
        return members.values();
    }
}
