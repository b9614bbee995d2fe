package orbfall.core.script;

import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.model.Action;
import orbfall.core.model.Location;
import orbfall.core.model.Roles;
import orbfall.core.model.StageAction;
import orbfall.core.physics.Attachments;
import orbfall.core.world.CameraShot;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Entity;
import orbfall.core.world.Staging;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Carries out each {@link StageAction}, and the actions that put words before the player. */
final class StageActions {
    /** Far more than anyone would read. A script that talks on every tick would otherwise fill the memory. */
    private static final int MOST_LINES_WAITING = 10_000;

    private final World world;
    private final Targets targets;

    StageActions(World world, Targets targets) {
        this.world = world;
        this.targets = targets;
    }

    void perform(StageAction action, @Nullable Entity self) {
        Staging staging = world.staging;
        if (action instanceof StageAction.Shot shot) {
            point(staging.isScene ? staging.sceneShot : staging.roomShot, shot, self);
        } else if (action instanceof StageAction.Shake shake) {
            staging.shake = shake.strength();
            staging.shakenAt = world.run.tick;
        } else if (action instanceof StageAction.Fade fade && staging.isScene) {
            staging.fade = fade;
        } else if (action instanceof StageAction.Banner banner) {
            staging.banner = banner;
            staging.bannerAt = world.run.tick;
        } else if (action instanceof StageAction.SetTheme change) {
            staging.theme = change.theme();
        }
    }

    void talk(Action.Talk talk) {
        world.budget.spend(talk.lines().size());
        talk.lines().forEach(line -> queue(new Dialogue.Line(talk.speaker(), line)));
    }

    void ask(Action.Ask ask, @Nullable Entity self) {
        queue(new Dialogue.Line(ask.speaker(), ask.text(), ask.choices(), self == null ? "" : self.id));
    }

    void say(Action.Say say, @Nullable Entity self) {
        Entity speaker = targets.find(say.speaker(), self == null ? world.players.acting().entity : self);
        if (speaker == null) {
            return;
        }
        Vector3dc overhead = new Vector3d(0, speaker.body.size.y(), 0);
        Entity speech = Lifecycle.spawn(
                world, "", world.model(Roles.FLOATING_TEXT), new Vector3d(overhead).add(speaker.position()));
        if (speech != null) {
            speech.text = say.text();
            Attachments.attach(speech, speaker, overhead);
        }
    }

    /** A shot of an entity that is gone leaves the camera as it is. */
    private void point(CameraShot camera, StageAction.Shot shot, @Nullable Entity self) {
        Location subject = shot.subject();
        if (subject == null || subject.point() != null) {
            camera.set(shot, null);
            return;
        }
        Entity entity = targets.find(subject.target(), self);
        if (entity != null) {
            camera.set(shot, entity);
        }
    }

    private void queue(Dialogue.Line line) {
        if (world.dialogue.lines.size() < MOST_LINES_WAITING) {
            world.dialogue.lines.add(line);
        } else {
            world.complain("the limit of " + MOST_LINES_WAITING + " waiting lines was reached; the excess is dropped");
        }
    }
}
