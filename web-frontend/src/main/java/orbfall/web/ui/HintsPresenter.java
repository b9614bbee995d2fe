package orbfall.web.ui;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Words;
import orbfall.core.model.Loadout;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Decides which tools are listed, and has each player prompted. */
final class HintsPresenter {
    private final HudView.ButtonHints view;
    private final Settings settings;
    private final ChangeDetector tools = new ChangeDetector();
    private final ChangeDetector bomb = new ChangeDetector();
    private final PromptPresenter lonePrompt;

    /** By seat. */
    private final List<Tutorial> tutorials = new ArrayList<>();

    HintsPresenter(HudView.ButtonHints view, Settings settings) {
        this.view = view;
        this.settings = settings;
        lonePrompt = new PromptPresenter(view.getPrompt());
        for (int seat = 0; seat < Player.MOST; seat++) {
            tutorials.add(new Tutorial());
        }
    }

    void tick(World world) {
        for (int i = 0; i < world.players.size(); i++) {
            Player player = world.players.get(i);
            tutorials.get(player.seat).tick(world, player);
        }
    }

    /** {@code several} is null unless each player has a place of their own in the HUD. */
    void update(World world, ScreenPoint point, @Nullable PlayersPresenter several) {
        showTools(world);
        boolean teaches = settings.isOn(Option.HINTS);
        for (int i = 0; i < (several == null ? 1 : world.players.size()); i++) {
            Player player = world.players.get(i);
            Tutorial.Lesson lesson = teaches ? tutorials.get(player.seat).lesson() : null;
            // A stack of lessons would hide a guardian, so there the players are taught one at a time.
            teaches &= lesson == null || world.progress.boss() == null;
            PromptPresenter prompt = several == null ? lonePrompt : several.promptOf(player);
            prompt.update(world, player, lesson, point);
        }
    }

    private void showTools(World world) {
        if (tools.changes(world, world.run.tools.size(), settings.revision())) {
            for (Loadout.Tool tool : Loadout.Tool.values()) {
                view.showTool(Words.of(tool), world.run.tools.contains(tool));
            }
            view.showToolRow(!world.run.tools.isEmpty() && settings.isOn(Option.HINTS));
        }
        boolean hasBomb = world.gifts.hasSmartBomb();
        if (bomb.changes(hasBomb)) {
            view.showTool("bomb", hasBomb);
        }
    }
}
