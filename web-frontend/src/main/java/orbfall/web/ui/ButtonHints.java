package orbfall.web.ui;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.item.UseButton;
import orbfall.core.json.Words;
import orbfall.core.model.Gift;
import orbfall.core.model.Loadout;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.input.ButtonPrompts;
import orbfall.web.input.Control;
import orbfall.web.input.Device;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import orbfall.web.scene.Scene;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Everything on screen that names a control: the prompt over the player, the row of tools, and the touch buttons. */
final class ButtonHints {
    private final HTMLElement overlay;
    private final ButtonPrompts prompts;
    private final Settings settings;
    private final Tutorial tutorial = new Tutorial();
    private final Widget prompt;
    private final Widget key;
    private final Widget verb;
    private final Widget toolRow;
    private final Widget bomb;
    private final Widget touchUse;
    private final Map<Loadout.Tool, List<Widget>> tools = new LinkedHashMap<>();
    private final Map<Widget, Control> keyCaps = new LinkedHashMap<>();
    private @Nullable Device shownFor;

    ButtonHints(HTMLElement overlay, ButtonPrompts prompts, Settings settings) {
        this.overlay = overlay;
        this.prompts = prompts;
        this.settings = settings;
        prompt = new Widget(overlay, "use");
        key = new Widget(overlay, "use-key");
        verb = new Widget(overlay, "use-verb");
        toolRow = new Widget(overlay, "tools");
        bomb = new Widget(overlay, "bomb");
        touchUse = new Widget(overlay, "touch-use");
        for (Loadout.Tool tool : Loadout.Tool.values()) {
            String name = Words.of(tool);
            tools.put(tool, List.of(new Widget(overlay, name), new Widget(overlay, "touch-" + name)));
        }
        for (HTMLElement cap : Page.findAll(overlay, "[data-control]")) {
            keyCaps.put(new Widget(cap), requireNonNull(Control.named(cap.getAttribute("data-control"))));
        }
    }

    void tick(World world) {
        tutorial.tick(world);
    }

    /** Returns the prompt, for the caller to put over the player. */
    Widget update(Scene scene) {
        World world = scene.world;
        Run run = world.run;
        if (shownFor != prompts.device()) {
            shownFor = prompts.device();
            overlay.setAttribute("data-device", Words.of(shownFor));
        }
        keyCaps.forEach((cap, control) -> cap.setText(prompts.of(control)));
        tools.forEach((tool, widgets) -> widgets.forEach(widget -> widget.setOn(run.tools.contains(tool))));
        toolRow.setOn(!run.tools.isEmpty() && settings.isOn(Option.HINTS));
        bomb.setOn(run.gifts.contains(Gift.SMART_BOMB) && !world.progress.bombed);

        UseButton.Verb offered = scene.offeredUse();
        touchUse.setOn(offered != null || world.firstPlayer().entity.links.held != null);
        Tutorial.Lesson lesson = settings.isOn(Option.HINTS) && world.hold() == null ? tutorial.lesson() : null;
        prompt.setOn(offered != null || lesson != null);
        if (lesson != null) {
            key.setText(lesson == Tutorial.Lesson.MOVE ? prompts.ofMove() : touchOr(lesson.control));
            verb.setText(Words.of(lesson));
        } else if (offered != null) {
            key.setText(touchOr(Control.USE));
            verb.setText(Words.of(offered));
        }
        return prompt;
    }

    /** A touch button is named for what it does, and "Jump: Jump" would teach nothing. */
    private String touchOr(Control control) {
        return prompts.device() == Device.TOUCH && control != Control.USE ? "Tap" : prompts.of(control);
    }
}
