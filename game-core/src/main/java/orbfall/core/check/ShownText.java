package orbfall.core.check;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.json.Json;
import orbfall.core.json.SourcedValue;
import orbfall.core.json.TextUse;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.Catalog;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Model;
import orbfall.core.model.NameUse;

/** Gathers the texts of a game that a player reads, in the order that they are read from its files. */
@OnDemand(Part.GAMES)
final class ShownText {
    private final Set<String> texts = new LinkedHashSet<>();

    void addAll(List<SourcedValue> tracked) {
        for (SourcedValue item : tracked) {
            if (item.value() == TextUse.SHOWN || item.value() == NameUse.SHOWS_PROMPTS) {
                add(item.field().json());
            }
        }
    }

    /** The HUD shows a weapon by its model's name. The engine translates its own. */
    void addWeapons(Catalog catalog, Catalog library) {
        for (Model model : catalog.all()) {
            if (model.mode() == ItemMode.WEAPON && !library.names.models().contains(model.name())) {
                texts.add(model.name().replace('_', ' '));
            }
        }
    }

    private void add(Json value) {
        Json text = value.type == Json.Type.OBJECT ? value.member(LanguageFile.USUAL_FORM) : value;
        if (!text.text.isEmpty()) {
            texts.add(text.text);
        }
    }

    Set<String> all() {
        return texts;
    }
}
