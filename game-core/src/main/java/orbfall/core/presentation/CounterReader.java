package orbfall.core.presentation;

import java.util.List;
import java.util.function.Consumer;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Json;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.WordProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.NameUse;

/** Checks one of the HUD's counters. */
@OnDemand(Part.GAMES)
public final class CounterReader {
    @Description("What it counts.")
    final WordProperty show = new WordProperty("show", "var health lives coins orbs time weapon wave tools");

    @Description(value = "The variable that it shows.", see = "scripts.md")
    final TextProperty variable = Property.tracked("var", NameUse.READS_VARIABLE);

    @Description(value = "Its form. More than 20 icons become a bar.", byDefault = "`icons` for health, else `number`")
    final WordProperty form = new WordProperty("as", "number icons bar");

    @Description("Its name, which stands before it.")
    final TextProperty label = Property.shown("label");

    @Description(
            value = "An image, which stands before it or is repeated.",
            byDefault = "a plain one, without a `label`")
    final TextProperty icon = Property.text("icon", "");

    @Description("What fills its bar or its row of icons. Health has its own.")
    final IntegerProperty max = Property.positive("max", 0);

    @Description(value = "Of its bar or its plain icon.", byDefault = "the style's `health` or `accent`")
    final ColourProperty colour = new ColourProperty("colour", ColourProperty.NONE);

    @Description("The top corner that it is in.")
    final WordProperty side = new WordProperty("side", "left right");

    /** Those of {@code show} that are a whole counter by themselves. */
    public List<String> wordsAlone() {
        return show.words.subList(1, show.words.size());
    }

    void check(Field counter, Consumer<Field> asset) {
        if (counter.is(Json.Type.TEXT)) {
            counter.word("counter", wordsAlone(), "");
            return;
        }
        String shown = show.read(counter);
        boolean hasVariable = !variable.read(counter).isEmpty();
        if (shown.equals("var") != hasVariable) {
            counter.error("a counter needs either \"show\", such as \"health\", or \"var\" with a variable's name");
        }
        if (!List.of("weapon", "wave", "tools").contains(shown)) {
            checkAmount(counter, shown, asset);
        }
        if (!List.of("wave", "tools").contains(shown)) {
            side.read(counter);
        }
        counter.warnUnknown();
    }

    private void checkAmount(Field counter, String shown, Consumer<Field> asset) {
        label.read(counter);
        asset.accept(icon.in(counter));
        colour.read(counter);
        String drawnAs = form.read(counter);
        if (shown.equals("time") && !drawnAs.equals("number")) {
            form.in(counter).error("the time can only be a number");
        } else if (!shown.equals("time")
                && !shown.equals("health")
                && max.read(counter) == 0
                && drawnAs.equals("bar")) {
            counter.error("a bar needs \"max\", the amount that fills it");
        }
    }
}
