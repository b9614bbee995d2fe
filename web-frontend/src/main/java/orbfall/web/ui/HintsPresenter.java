package orbfall.web.ui;

import orbfall.core.item.UseButton;
import orbfall.core.json.Words;
import orbfall.core.model.Gift;
import orbfall.core.model.Loadout;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Decides which tools are listed, and what the prompt over the player asks for. */
final class HintsPresenter {
    private final HudView.ButtonHints view;
    private final Settings settings;
    private final Tutorial tutorial = new Tutorial();
    private final ChangeDetector room = new ChangeDetector();
    private final ChangeDetector tools = new ChangeDetector();
    private final ChangeDetector bomb = new ChangeDetector();
    private final ChangeDetector hasUse = new ChangeDetector();
    private final ChangeDetector prompt = new ChangeDetector();
    private final ChangeDetector promptPlace = new ChangeDetector();
    private @Nullable UseButton useButton;

    HintsPresenter(HudView.ButtonHints view, Settings settings) {
        this.view = view;
        this.settings = settings;
    }

    void tick(World world) {
        tutorial.tick(world);
    }

    void update(World world, ScreenPoint point) {
        Entity player = world.firstPlayer().entity;
        if (room.changes(world) || useButton == null) {
            useButton = new UseButton(world, player);
        }
        showTools(world);

        boolean isInControl = world.hold() == null && !world.staging.isScene;
        boolean isFree = player.isAlive() && !player.isBurdened() && player.vitals.stance == CombatState.READY;
        Entity thing = isFree && isInControl ? useButton.inReach() : null;
        UseButton.Verb verb = thing == null ? null : useButton.verbFor(thing);
        int price =
                thing != null && verb == UseButton.Verb.BUY ? thing.model.loot().price() : 0;
        int shortfall = Math.max(0, price - world.run.coins);
        boolean isUseful = (verb != null && shortfall == 0) || player.links.held != null;
        if (hasUse.changes(isUseful)) {
            view.showUseButton(isUseful);
        }

        Tutorial.Lesson lesson = settings.isOn(Option.HINTS) && isInControl ? tutorial.lesson() : null;
        if (prompt.changes(lesson != null ? lesson : verb, price, shortfall)) {
            showPrompt(lesson, verb, price, shortfall);
        }
        if (lesson != null || verb != null) {
            point.locate(player, 0, player.body.size.y());
            if (promptPlace.changes(point.x, point.y)) {
                view.placePrompt(point.x, point.y);
            }
        }
    }

    private void showTools(World world) {
        if (tools.changes(world, world.run.tools.size(), settings.revision())) {
            for (Loadout.Tool tool : Loadout.Tool.values()) {
                view.showTool(Words.of(tool), world.run.tools.contains(tool));
            }
            view.showToolRow(!world.run.tools.isEmpty() && settings.isOn(Option.HINTS));
        }
        boolean hasBomb = world.run.gifts.contains(Gift.SMART_BOMB) && !world.progress.bombed;
        if (bomb.changes(hasBomb)) {
            view.showTool("bomb", hasBomb);
        }
    }

    private void showPrompt(Tutorial.@Nullable Lesson lesson, UseButton.@Nullable Verb verb, int price, int shortfall) {
        if (lesson != null) {
            view.promptLesson(Words.of(lesson));
        } else if (verb == null) {
            view.hidePrompt();
        } else if (shortfall > 0) {
            view.promptShortfall(shortfall);
        } else {
            view.promptUse(Words.of(verb), price);
        }
    }
}
