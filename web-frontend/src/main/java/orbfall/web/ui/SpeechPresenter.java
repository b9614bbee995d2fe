package orbfall.web.ui;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.HudView;
import org.joml.Vector3dc;

/** Chooses which floating texts show: each speaker's newest, as a bubble, or as a caption if it is the player's. */
final class SpeechPresenter {
    /** More bubbles than this could not be read. The newest are shown. */
    private static final int MOST_BUBBLES = 6;

    /** Tiles to either side of a speaker, and behind, that a bubble may cover. */
    private static final double BUBBLE_REACH = 4.5;

    /** A speaker this tall has its bubble beside it, since there is no room above and it would cover the face. */
    private static final double GIANT_HEIGHT = 3;

    /** Tiles by which a figure may be wider than its body. */
    private static final double GIANT_MARGIN = 1.2;

    /** Below this height in the picture, a caption may cover the player. */
    private static final int LOW_IN_PICTURE = HudView.PLACE_STEPS * 4 / 5;

    private record Bubble(ChangeDetector words, ChangeDetector place) {}

    private final HudView.WorldLabels view;
    private final ChangeDetector caption = new ChangeDetector();
    private final ChangeDetector isPlayerLow = new ChangeDetector();
    private final List<Bubble> bubbles = new ArrayList<>();
    private final List<Entity> speakers = new ArrayList<>();

    /** By a text's id, its speaker, if that was alive as it spoke. Such words end with it, and last words do not. */
    private final Map<String, Entity> livingSpeakers = new LinkedHashMap<>();

    SpeechPresenter(HudView.WorldLabels view) {
        this.view = view;
        for (int i = 0; i < MOST_BUBBLES; i++) {
            bubbles.add(new Bubble(new ChangeDetector(), new ChangeDetector()));
        }
    }

    void observe(World world, Event event) {
        if (event.type == EventType.ROOM) {
            livingSpeakers.clear();
        } else if (event.type == EventType.KILLED) {
            livingSpeakers.remove(event.entity);
        } else if (event.type == EventType.SPAWNED) {
            Entity text = world.entities.find(event.entity);
            if (text != null && !text.text.isEmpty() && speakerOf(text).isAlive()) {
                livingSpeakers.put(text.id, speakerOf(text));
            }
        }
    }

    void update(World world, ScreenPoint point) {
        String remark = "";
        speakers.clear();
        for (int i = world.entities.size() - 1; i >= 0 && speakers.size() < MOST_BUBBLES; i--) {
            Entity text = world.entities.get(i);
            if (text.text.isEmpty()) {
                continue;
            }
            Entity speaker = speakerOf(text);
            if (speaker.isPlayer()) {
                remark = remark.isEmpty() ? text.text : remark;
            } else if (!speakers.contains(speaker)
                    && livingSpeakers.getOrDefault(text.id, text).isAlive()) {
                showBubble(speakers.size(), text, mayCoverAPlayer(world, speaker), point);
                speakers.add(speaker);
            }
        }
        for (int i = speakers.size(); i < MOST_BUBBLES; i++) {
            if (bubbles.get(i).words.changes(null)) {
                view.showBubble(i, "", /* isSheer= */ false);
            }
        }
        if (caption.changes(remark)) {
            view.showCaption(remark);
        }
        boolean isAnyLow = false;
        for (int i = 0; i < world.players.size(); i++) {
            point.locate(world.players.get(i).entity, 0, 0);
            isAnyLow |= point.y > LOW_IN_PICTURE;
        }
        if (isPlayerLow.changes(isAnyLow)) {
            view.showPlayerLow(isAnyLow);
        }
    }

    private void showBubble(int index, Entity text, boolean isSheer, ScreenPoint point) {
        Bubble bubble = bubbles.get(index);
        if (bubble.words.changes(text.text, isSheer ? 1 : 0, 0)) {
            view.showBubble(index, text.text, isSheer);
        }
        Vector3dc size = speakerOf(text).body.size;
        point.locate(text, size.y() >= GIANT_HEIGHT ? size.x() / 2 + GIANT_MARGIN : 0, 0);
        int sideX = point.x;
        point.locate(text, 0, 0);
        if (bubble.place.changes(text, point.x, point.y)) {
            view.placeBubble(index, point.x, point.y, Math.abs(sideX - point.x));
        }
    }

    private static Entity speakerOf(Entity text) {
        return text.links.host == null ? text : text.links.host;
    }

    private static boolean mayCoverAPlayer(World world, Entity speaker) {
        for (int i = 0; i < world.players.size(); i++) {
            Vector3dc player = world.players.get(i).entity.position();
            double behind = speaker.position().z() - player.z();
            if (behind > 0
                    && behind < BUBBLE_REACH
                    && Math.abs(speaker.position().x() - player.x()) < BUBBLE_REACH) {
                return true;
            }
        }
        return false;
    }
}
