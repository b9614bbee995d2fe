package orbfall.web.input;

import java.util.List;
import orbfall.core.json.Words;

/** What each maker prints on a standard pad's buttons. */
enum PadLabels {
    XBOX("A B X Y LB RB LT RT View Menu LS RS"),
    PLAYSTATION("\u2715 \u25cb \u25a1 \u25b3 L1 R1 L2 R2 Share Options L3 R3"),
    NINTENDO("B A Y X L R ZL ZR \u2212 + LS RS");

    /** In the order of the buttons, up to the d-pad. */
    final String labels;

    PadLabels(String labels) {
        this.labels = labels;
    }

    /** Chromium and Firefox put the maker's USB number in a pad's id. Safari gives only the product's name. */
    static PadLabels of(String padId) {
        String id = Words.lower(padId);
        // A DualShock 4 may call itself just "Wireless Controller", words that also end the names of other makers'
        // pads.
        if (hasVendor(id, "54c")
                || id.startsWith("wireless controller")
                || hasAny(id, List.of("dualshock", "dualsense", "playstation"))) {
            return PLAYSTATION;
        }
        boolean isNintendo =
                hasVendor(id, "57e") || id.startsWith("pro controller") || hasAny(id, List.of("joy-con", "nintendo"));
        return isNintendo ? NINTENDO : XBOX;
    }

    private static boolean hasVendor(String id, String number) {
        return id.contains("vendor: 0" + number) || id.startsWith("0" + number + "-") || id.startsWith(number + "-");
    }

    private static boolean hasAny(String id, List<String> names) {
        for (String name : names) {
            if (id.contains(name)) {
                return true;
            }
        }
        return false;
    }
}
