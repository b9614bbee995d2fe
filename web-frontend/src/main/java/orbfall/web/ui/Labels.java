package orbfall.web.ui;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.world.Entity;
import orbfall.core.world.Roster;
import orbfall.render.Camera;
import orbfall.web.scene.Scene;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.teavm.jso.dom.html.HTMLElement;

/** Words that stand over things in the picture: floating texts, and the prompt to lift something. */
final class Labels {
    /** More at once could not be read. The newest are shown. */
    private static final int MOST_TEXTS = 6;

    private final Widget prompt;

    /** For the player's own words: a bubble there would hide the fight. */
    private final Widget caption;

    private final List<Widget> bubbles = new ArrayList<>();
    private final List<Entity> speakers = new ArrayList<>();
    private final Vector3d shown = new Vector3d();
    private final Vector3f point = new Vector3f();

    Labels(HTMLElement overlay) {
        caption = new Widget(overlay, "caption");
        prompt = new Widget(overlay, "lift");
        HTMLElement layer = new Widget(overlay, "speech").element;
        for (int i = 0; i < MOST_TEXTS; i++) {
            HTMLElement bubble = layer.getOwnerDocument().createElement("p");
            layer.appendChild(bubble);
            bubbles.add(new Widget(bubble));
        }
    }

    void update(Scene scene, Camera camera, float between) {
        Entity player = scene.world.player;
        prompt.setOn(scene.liftable() != null);
        place(prompt, player, camera, between);
        String remark = "";
        speakers.clear();
        Roster entities = scene.world.entities;
        for (int i = entities.size() - 1; i >= 0 && speakers.size() < MOST_TEXTS; i--) {
            Entity text = entities.get(i);
            Entity speaker = text.links.host == null ? text : text.links.host;
            if (speaker == player && remark.isEmpty()) {
                remark = text.text;
            } else if (speaker != player && !text.text.isEmpty() && !speakers.contains(speaker)) {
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

    private void place(Widget label, Entity entity, Camera camera, float between) {
        point.set(entity.body.previous.lerp(entity.position(), between, shown));
        camera.viewProjection.transformProject(point);
        label.setPlace((1 + point.x) / 2, (1 - point.y) / 2);
    }
}
