package orbfall.web.ui;

import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.model.Choice;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;
import org.jspecify.annotations.Nullable;

/** Reports the line that waits to be read, and where its speaker stands. */
final class DialoguePresenter {
    private final HudView.DialogueBox view;
    private final BoonsPresenter boons;
    private final ChangeDetector shownLine = new ChangeDetector();
    private final ChangeDetector pick = new ChangeDetector();
    private boolean isUnderWay;

    /** Whether no frame has been drawn since the line came up. */
    private boolean isNew;

    DialoguePresenter(HudView.DialogueBox view, BoonsPresenter boons) {
        this.view = view;
        this.boons = boons;
    }

    void observe(World world, Event event) {
        Dialogue.Line line = world.dialogue.shown();
        if (event.type == EventType.SPOKE && line != null && !line.offersBoons()) {
            view.addToLog(line.speaker(), line.text(), !isUnderWay);
            isUnderWay = true;
        }
    }

    /** Call after each tick as well as before each frame, since a line is typed out by ticks. */
    void follow(World world) {
        Dialogue.Line line = world.dialogue.shown();
        // A scene's lines are one dialogue, whatever happens between them.
        isUnderWay &= line != null || world.staging.isScene;
        if (shownLine.changes(line)) {
            show(line);
        }
        if (pick.changes(line, world.dialogue.choice, 0)
                && line != null
                && !line.choices().isEmpty()) {
            view.pickAnswer(world.dialogue.choice);
        }
    }

    private void show(Dialogue.@Nullable Line line) {
        isNew = line != null;
        if (line == null) {
            view.hide();
            return;
        } else if (line.offersBoons()) {
            boons.showOffer(line);
            return;
        }
        view.show(line.speaker(), line.text());
        for (Choice choice : line.choices()) {
            view.addAnswer(choice.text());
        }
    }

    /** The look of the speaker of a line that has just come up; otherwise the empty one. */
    String portraitDue(World world) {
        follow(world);
        Dialogue.Line line = world.dialogue.shown();
        return isNew && line != null ? Speakers.lookOf(world, line.speaker()) : "";
    }

    /** The box is placed once for each line, as it would be hard to read if it moved. */
    void update(World world, ScreenPoint point) {
        follow(world);
        Dialogue.Line line = world.dialogue.shown();
        if (isNew && line != null) {
            Entity speaker = Speakers.find(world, line.speaker());
            Entity subject = speaker == null ? world.players.acting().entity : speaker;
            point.locate(subject, 0, subject.body.size.y());
            int headY = point.y;
            point.locate(subject, 0, 0);
            // A scene's own shot is framed for a box at the bottom, and may still be on its way there.
            boolean isFramed = world.staging.sceneShot.framing != null;
            view.keepClearOf(headY, isFramed ? headY : point.y);
        }
        isNew = false;
    }
}
