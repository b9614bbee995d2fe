package orbfall.web.ui;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.item.Uses;
import orbfall.core.json.Words;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.render.Camera;
import orbfall.web.scene.Scene;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.teavm.jso.dom.html.HTMLElement;

/** The words in the picture: floating texts, captions, labels, and the prompt for the Use button. */
final class Labels {
    /** More at once could not be read. The newest are shown. */
    private static final int MOST_TEXTS = 6;

    /** How near the player must be to read a label. Only the nearest is shown. */
    private static final double READING_RANGE = 2.3;

    private final Widget prompt;
    private final Widget verb;
    private final Widget label;

    /** For the player's own words: a bubble there would hide the fight. */
    private final Widget caption;

    private final List<Widget> bubbles = new ArrayList<>();
    private final List<Entity> speakers = new ArrayList<>();
    private final Vector3d shown = new Vector3d();
    private final Vector3f point = new Vector3f();

    Labels(HTMLElement overlay) {
        caption = new Widget(overlay, "caption");
        prompt = new Widget(overlay, "use");
        verb = new Widget(overlay, "use-verb");
        label = new Widget(overlay, "label");
        HTMLElement layer = new Widget(overlay, "speech").element;
        for (int i = 0; i < MOST_TEXTS; i++) {
            HTMLElement bubble = layer.getOwnerDocument().createElement("p");
            layer.appendChild(bubble);
            bubbles.add(new Widget(bubble));
        }
    }

    void update(Scene scene, Camera camera, float between) {
        showSpeech(scene.world, camera, between);
        showLabel(scene.world);
        Uses.Verb offered = scene.offeredUse();
        prompt.setOn(offered != null);
        if (offered != null) {
            verb.setText(Words.of(offered));
            place(prompt, scene.world.player, camera, between);
        }
    }

    private void showSpeech(World world, Camera camera, float between) {
        String remark = "";
        speakers.clear();
        for (int i = world.entities.size() - 1; i >= 0 && speakers.size() < MOST_TEXTS; i--) {
            Entity text = world.entities.get(i);
            Entity speaker = text.links.host == null ? text : text.links.host;
            if (speaker == world.player) {
                remark = remark.isEmpty() ? text.text : remark;
            } else if (!text.text.isEmpty() && !speakers.contains(speaker)) {
                Widget bubble = bubbles.get(speakers.size());
                bubble.setText(text.text);
                place(bubble, text, camera, between);
                speakers.add(speaker);
            }
        }
        caption.setText(remark);
        caption.setOn(!remark.isEmpty());
        for (int i = 0; i < MOST_TEXTS; i++) {
            bubbles.get(i).setOn(i < speakers.size());
        }
    }

    /** A ware whose orb has counted already is sold out, and says nothing. */
    private void showLabel(World world) {
        Entity nearest = null;
        double shortest = READING_RANGE;
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);

            if (!entity.model.label().isEmpty()
                    && !world.run.orbs.contains(entity.orbId)
                    && entity.position().distance(world.player.position()) < shortest) {
                nearest = entity;
                shortest = entity.position().distance(world.player.position());
            }
        }
        label.setOn(nearest != null);
        label.setText(nearest == null ? "" : nearest.model.label());
    }

    private void place(Widget words, Entity entity, Camera camera, float between) {
        point.set(entity.body.previous.lerp(entity.position(), between, shown));
        camera.viewProjection.transformProject(point);
        words.setPlace((1 + point.x) / 2, (1 - point.y) / 2);
    }
}
