package orbfall.web.ui;

import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.world.World;
import orbfall.render.Camera;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.GaugesView;
import orbfall.web.page.HudView;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Keeps the heads-up display in step with the world. A frame in which nothing has changed tells it nothing. */
public final class Hud {
    public final HudView.Notices notices;

    private final HudView view;
    private final StatusPresenter status;
    private final @Nullable GaugesPresenter gauges;
    private final FightPresenter fight;
    private final BoonsPresenter boons;
    private final HintsPresenter hints;
    private final SpeechPresenter speech;
    private final LabelPresenter labels;
    private final AnnouncementPresenter announcements;
    private final DialoguePresenter dialogue;
    private final StagingPresenter staging;
    private final ScreenPoint point = new ScreenPoint();
    private final ChangeDetector run = new ChangeDetector();

    /** Made when several first play. */
    private @Nullable PlayersPresenter players;

    public Hud(HudView view, Settings settings) {
        this.view = view;
        notices = view.getNotices();
        status = new StatusPresenter(view.getStatus());
        GaugesView gaugesView = view.getGauges();
        gauges = gaugesView == null ? null : new GaugesPresenter(gaugesView);
        fight = new FightPresenter(view.getScoreboard(), view.getBossBar());
        hints = new HintsPresenter(view.getHints(), settings);
        speech = new SpeechPresenter(view.getLabels());
        labels = new LabelPresenter(view.getLabels());
        announcements = new AnnouncementPresenter(view.getAnnouncements());
        boons = new BoonsPresenter(view);
        dialogue = new DialoguePresenter(view.getDialogue(), boons);
        staging = new StagingPresenter(view.getScene());
    }

    public void observe(World world, Events events) {
        followRun(world);
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            if (event.type == EventType.ROOM) {
                view.enterRoom();
            }
            status.observe(world, event);
            fight.observe(event);
            speech.observe(world, event);
            announcements.observe(world, event);
            dialogue.observe(world, event);
        }
        dialogue.follow(world);
    }

    /** Call after each tick that the player has had the controls for. */
    public void tick(World world) {
        hints.tick(world);
        view.tick();
    }

    /** Call before a frame is drawn. The look of a speaker whose portrait the dialogue box needs, or the empty one. */
    public String portraitDue(World world) {
        return dialogue.portraitDue(world);
    }

    /** Call after a frame has been drawn, with its camera. */
    public void update(World world, Camera camera, float between) {
        followRun(world);
        point.beginFrame(camera, between);
        staging.update(world);
        status.update(world);
        if (gauges != null) {
            gauges.update(world);
        }
        fight.update(world);
        boons.update(world);
        hints.update(world, point, updatePlayers(world));
        speech.update(world, point);
        labels.update(world);
        announcements.update(world);
        dialogue.update(world, point);
    }

    /** Whether a room that leads nowhere has been finished, and the player is being offered it again. */
    public boolean offersAgain() {
        return view.offersAgain();
    }

    /** The share of the picture, from its top, that the camera should keep several players out of. */
    public float coveredTop() {
        return players == null ? 0 : players.coveredTop;
    }

    /** Returns null unless several play, and the HUD for that has come. */
    private @Nullable PlayersPresenter updatePlayers(World world) {
        boolean isSeveral = world.players.size() > 1;
        HudView.Players arrived = isSeveral && players == null ? view.getPlayers() : null;
        if (arrived != null) {
            players = new PlayersPresenter(arrived);
        }
        if (players != null) {
            players.update(world, point);
        }
        return isSeveral ? players : null;
    }

    private void followRun(World world) {
        if (run.changes(world.run)) {
            view.beginRun();
        }
    }
}
