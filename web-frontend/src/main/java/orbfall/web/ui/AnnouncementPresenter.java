package orbfall.web.ui;

import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.level.Realm;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;

/** Reports the room's name, each orb as it is taken, and the end of a room that leads nowhere. */
final class AnnouncementPresenter {
    private final HudView.Announcements view;
    private final ChangeDetector roomName = new ChangeDetector();
    private final ChangeDetector cleared = new ChangeDetector();
    private int giftsSeen;
    private int orbsSeen;

    AnnouncementPresenter(HudView.Announcements view) {
        this.view = view;
    }

    void observe(World world, Event event) {
        Run run = world.run;
        if (event.type == EventType.ORB && event.counted) {
            Realm realm = world.level.realmOfOrb(event.orbId);
            view.announceOrb(
                    event.orbId - realm.orbOffset(),
                    realm.name(),
                    run.falseOrbs.contains(event.orbId),
                    run.gifts.size() > giftsSeen,
                    run.orbs.size());
        }
        if (event.type == EventType.ORB || event.type == EventType.ROOM) {
            giftsSeen = run.gifts.size();
        }
    }

    void update(World world) {
        if (world.run.orbs.size() < orbsSeen) {
            view.withdrawOrb();
        }
        orbsSeen = world.run.orbs.size();
        giftsSeen = Math.min(giftsSeen, world.run.gifts.size());
        if (roomName.changes(world.level)) {
            view.nameRoom(world.level.name());
        }
        boolean isOver = world.progress.finished && world.level.exits().isEmpty() && world.progress.ending == null;
        if (cleared.changes(isOver)) {
            view.showCleared(isOver, world.run.tick / Simulation.TICKS_PER_SECOND);
        }
    }
}
