package orbfall.web.screen;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Words;
import orbfall.core.level.Level;
import orbfall.core.level.Realm;
import orbfall.core.model.Gift;
import orbfall.core.model.Theme;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.input.ButtonPrompts;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import orbfall.web.ui.Region;
import org.teavm.jso.dom.html.HTMLElement;

/** The islands, each with its orb in all three worlds: found, blank or missing. */
public final class MapPage {
    private record Isle(Region region, Widget button, List<HTMLElement> orbs) {}

    private static final List<Realm> WEST_TO_EAST = List.of(Realm.WEST, Realm.MAIN, Realm.EAST);

    private final ButtonPrompts prompts;
    private final Widget count;
    private final Widget detail;
    private final Map<Realm, Widget> hubs = new EnumMap<>(Realm.class);
    private final List<Isle> isles = new ArrayList<>();
    private Run run = new Run(0);

    public MapPage(HTMLElement overlay, Looks looks, ButtonPrompts prompts, Listeners listeners) {
        this.prompts = prompts;
        count = new Widget(overlay, "map-count");
        detail = new Widget(overlay, "map-detail");
        for (Realm realm : Realm.values()) {
            Widget hub = new Widget(overlay, "hub-" + Words.of(realm));
            paint(hub, looks.palette(realm == Realm.MAIN ? Theme.HARBOUR : realm.theme));
            hubs.put(realm, hub);
        }
        for (Region region : Region.values()) {
            Widget button = new Widget(Page.stamp(overlay, "isle", new Widget(overlay, "isles").element));
            button.element.setAttribute("data-isle", Words.of(region));
            button.element.querySelector("b").setTextContent(region.title);
            button.element.querySelector(".landmark").setAttribute("href", "#" + Words.of(region));
            paint(button, looks.palette(region.theme));
            isles.add(new Isle(region, button, Page.findAll(button.element, ".pip")));
            listeners.add(button.element, "focus", event -> describe(region));
            listeners.add(button.element, "pointerenter", event -> describe(region));
        }
    }

    /** {@code isBuiltIn} says whether the room is one of the adventure's, and so on the map. */
    public void update(World world, boolean isBuiltIn) {
        run = world.run;
        Level level = world.level;
        count.setText(run.orbs.size() + " of " + Realm.ORBS * Realm.values().length + " orbs");
        hubs.forEach((realm, hub) ->
                hub.setOn(isBuiltIn && level.realm() == realm && (level.isHub() || realm != Realm.MAIN)));
        for (Isle isle : isles) {
            boolean isHere = isBuiltIn && isle.region.has(level.theme());
            isle.button.setOn(isHere);
            isle.button.element.setAttribute(
                    "aria-label", isle.region.title + (isHere ? ", where you are. " : ". ") + standing(isle.region));
            for (int i = 0; i < WEST_TO_EAST.size(); i++) {
                isle.orbs.get(i).setAttribute("data-state", stateOf(isle.region, WEST_TO_EAST.get(i)));
            }
        }
        describe(Region.FLOATING_ISLAND);
    }

    private void describe(Region region) {
        Gift gift = Gift.ofOrb(region.baseId);
        String owned = run.gifts.contains(gift) ? " Your gift: " : " Its gift: ";
        detail.setText(region.title + ". " + standing(region) + owned + prompts.expand(region.gift));
    }

    private String standing(Region region) {
        List<String> parts = new ArrayList<>();
        for (Realm realm : Realm.values()) {
            parts.add(
                    (realm == Realm.MAIN ? "Orb" : Words.capitalised(Words.of(realm))) + " " + stateOf(region, realm));
        }
        return String.join(", ", parts) + ".";
    }

    private String stateOf(Region region, Realm realm) {
        int orbId = region.baseId + realm.orbOffset;
        return run.falseOrbs.contains(orbId) ? "blank" : run.orbs.contains(orbId) ? "found" : "missing";
    }

    private static void paint(Widget isle, Palette palette) {
        isle.setColour("--ground", palette.ground());
        isle.setColour("--rock", palette.rock().get(0));
        isle.setColour("--deep", palette.rock().get(1));
    }
}
