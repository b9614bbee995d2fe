package orbfall.web.loop;

import java.util.List;
import java.util.function.BooleanSupplier;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.HazardType;
import orbfall.core.session.Session;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.web.look.FlashLimits;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.Host;
import orbfall.web.page.RewindView;
import orbfall.web.screen.Screen;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Runs the game backward: for as long as a player holds the assist's control, or at once for the host. */
final class RewindController {
    /** A rewind begins as fast as play, so that a tap is exact, and is twice as fast after so many ticks. */
    private static final double SPEED_UP_TICKS = 90;

    /** How far the button at Game over goes back: to well before the last blow. */
    private static final int SECOND_CHANCE_TICKS = 300;

    /** The hint stays this long after a fall or a death. */
    private static final int HINT_TICKS = 90;

    private final Host host;
    private final Settings settings;
    private final SessionController sessions;
    private final ScreenFlow screenFlow;
    private final Presenter presenter;
    private final FixedStep clock = new FixedStep();
    private final ChangeDetector offer = new ChangeDetector();
    private final ChangeDetector gauge = new ChangeDetector();

    /** Null until the assist is on, and its script has come. */
    private @Nullable RewindView view;

    /** The game that is running backward, if one is. */
    private @Nullable Session rewinding;

    private int ticksGone;

    /** It goes this far whether or not the control is held. */
    private int ticksWanted;

    private int hintTicks;

    RewindController(
            Host host, Settings settings, SessionController sessions, ScreenFlow screenFlow, Presenter presenter) {
        this.host = host;
        this.settings = settings;
        this.sessions = sessions;
        this.screenFlow = screenFlow;
        this.presenter = presenter;
    }

    /** Whether the assist is on, and allowed in the game that is being played. */
    boolean isOffered() {
        Session session = sessions.session();
        return settings.isOn(Option.REWIND) && !sessions.isRacing() && session.allowsRewind() && !session.isReplaying();
    }

    /** The host's rewind. Returns how many ticks it went. */
    int rewindNow(int ticks) {
        if (sessions.isRacing()) {
            throw new IllegalStateException("A race cannot be rewound.");
        }
        int went = sessions.session().rewind(ticks);
        if (went > 0) {
            screenFlow.followRewind(/* endsHostsHold= */ false);
            sessions.keepProgress();
        }
        return went;
    }

    /** Takes back the death that has ended the game. */
    void giveSecondChance() {
        screenFlow.screens.close(Screen.GAME_OVER);
        ticksWanted = SECOND_CHANCE_TICKS;
    }

    /** Call on every frame. Returns whether the game is running backward, and so must not be ticked. */
    boolean onFrame(double nowMs, boolean isRunning, BooleanSupplier isHeld) {
        Session session = sessions.session();
        boolean isPossible = isRunning && screenFlow.screens.top() == null && isOffered() && host.hasRestCode();
        boolean isWanted = isPossible && (isHeld.getAsBoolean() || ticksGone < ticksWanted);
        if (rewinding != null && (!isWanted || rewinding != session)) {
            end(rewinding);
        } else if (rewinding == null && isWanted && session.heldSince() < 0) {
            rewinding = session;
            clock.interrupt();
            if (view != null) {
                view.setPlain(presenter.isLowQuality());
            }
        }
        if (rewinding == null) {
            ticksWanted = 0;
        } else {
            goBack(session, nowMs);
        }
        show(session);
        return rewinding != null;
    }

    /** Call after each tick of play. */
    void tick(World world) {
        boolean isInTrouble = world.players.any(player -> player.isRespawning()) || world.players.areAllDown();
        hintTicks = isInTrouble ? HINT_TICKS : Math.max(0, hintTicks - 1);
    }

    boolean isRewinding() {
        return rewinding != null;
    }

    /** How far a frame of a rewind lies toward the present tick from the one before, from 0 to 1. */
    float between() {
        return sessions.session().rewindReach() == 0 ? 1 : 1 - clock.between();
    }

    @OnDemand(Part.REST)
    private void goBack(Session session, double nowMs) {
        boolean isSteady = settings.isOn(Option.REDUCED_MOTION) || hasQuickFlame(session.world());
        double speed = settings.share(Option.SPEED) * (isSteady ? 1 : 1 + Math.min(1, ticksGone / SPEED_UP_TICKS));
        int due = clock.ticksDue(nowMs, speed);
        ticksGone += due;
        hintTicks = 0;
        List<Integer> seats = session.world().players.seats();
        if (session.rewind(due) > 0) {
            // Whoever has joined or left has still done so.
            session.seat(seats);
            presenter.audio.rewind(session.world(), speed);
        }
    }

    /** Whether some flame would flash too often at twice the speed. */
    private static boolean hasQuickFlame(World world) {
        for (Hazard hazard : world.hazards) {
            if (hazard.spec.type() == HazardType.TEMP_FIRE
                    && hazard.spec.timing().speed() < FlashLimits.SHORTEST_GAP) {
                return true;
            }
        }
        return false;
    }

    /** The save follows only now, so that it is not written on every frame. */
    @OnDemand(Part.REST)
    private void end(Session session) {
        rewinding = null;
        ticksGone = 0;
        presenter.audio.endRewind();
        if (session == sessions.session()) {
            screenFlow.followRewind(/* endsHostsHold= */ true);
            sessions.keepProgress();
        }
    }

    private void show(Session session) {
        presenter.setRewinding(rewinding != null);
        if (view == null && settings.isOn(Option.REWIND)) {
            view = host.getHud().addRewind();
        }
        if (view == null) {
            return;
        }
        boolean isOffered = isOffered();
        boolean isSuggested = isOffered && hintTicks > 0 && settings.isOn(Option.HINTS);
        if (offer.changes(isOffered, isSuggested ? 1 : 0, 0)) {
            view.offer(isOffered, isSuggested);
        }
        if (gauge.changes(rewinding, rewinding == null ? 0 : session.rewindReach(), 0)) {
            double perSecond = Simulation.TICKS_PER_SECOND;
            view.showGauge(rewinding != null, session.rewindReach() / perSecond, Session.MOST_REWOUND / perSecond);
        }
    }
}
