package orbfall.core.model;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;
import orbfall.core.json.Words;
import org.jspecify.annotations.Nullable;

/** A game's gifts, endings and roles. They are read before its models, whose scripts may name them. */
public final class Story {
    /** Of gifts, and of endings. A rule may go through either list in any tick. */
    private static final int MOST = 100;

    @Description(value = "The powers that orbs and scripts give, by name.", see = "orbs.md#gifts")
    static final Property<Map<String, Gift>> GIFTS = Property.of("gifts");

    @Description(value = "The ways in which a run can end. It earns the first that fits.", see = "orbs.md#endings")
    static final ListProperty<Ending> ENDINGS = Property.limitedList("endings", MOST);

    @Description(value = "Other models and looks for the engine's mechanisms.", see = "models.md#roles")
    static final Property<Roles> ROLES = Property.of("roles");

    public final Roles roles;
    public final List<Gift> gifts = new ArrayList<>();
    public final List<Ending> endings = new ArrayList<>();
    public final Set<String> giftNames = new LinkedHashSet<>();
    public final Set<String> endingIds = new LinkedHashSet<>();

    /** With no gifts or endings, as the library has it. */
    Story(Roles roles) {
        this.roles = roles;
    }

    /** Takes in a {@code game.json}. {@code models} are the game's own, which are still to be read. */
    public void read(Field game, Field models, KnownNames library) {
        Field listed = GIFTS.in(game);
        if (listed.members().size() > MOST) {
            throw listed.fatal("there are more gifts than the limit of " + MOST);
        }
        for (Field gift : listed.members().values()) {
            gifts.add(Gift.read(gift));
            claim(giftNames, gift.key(), gift);
        }

        // No id is known while the conditions are read, so none of them can depend on itself.
        endings.addAll(ENDINGS.read(game, ending -> Ending.read(ending, library)));
        for (Field ending : ENDINGS.in(game).items()) {
            claim(endingIds, ending.json().member(Ending.ID.name).text, ending);
        }

        if (ROLES.isIn(game)) {
            Set<String> allModels = new LinkedHashSet<>(library.models());
            allModels.addAll(models.members().keySet());
            Roles.recast(roles, ROLES.in(game), allModels, library.looks());
        }
    }

    /** The sum of one of {@link Gift}'s effects, over the gifts that are held. */
    public double total(Property<?> effect, Set<String> held) {
        double total = 0;
        for (int i = 0; i < gifts.size(); i++) {
            Gift gift = gifts.get(i);
            total += held.contains(gift.name()) ? gift.amounts().getOrDefault(effect, 0.0) : 0;
        }
        return total;
    }

    /** What the gifts that are held add to a strike. */
    public @Nullable Attack burn(Set<String> held) {
        for (Gift gift : gifts) {
            if (gift.burn() != null && held.contains(gift.name())) {
                return gift.burn();
            }
        }
        return null;
    }

    /** Files may spell these names in any case, so two cannot differ in that alone. */
    private static void claim(Set<String> names, String name, Field field) {
        if (name.isEmpty() || Words.find(name, names) != null) {
            field.error("it needs a name that no other has");
        }
        names.add(name);
    }
}
