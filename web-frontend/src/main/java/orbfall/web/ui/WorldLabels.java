package orbfall.web.ui;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Words;
import orbfall.core.level.Exit;
import orbfall.core.math.Scalars;
import orbfall.core.model.Loadout;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import orbfall.render.Camera;
import orbfall.web.input.ButtonPrompts;
import orbfall.web.page.Widget;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The words in the picture: floating texts, captions and labels. */
final class WorldLabels {
    /** The most speech bubbles at once: more could not be read. The newest are shown. */
    private static final int MOST_TEXTS = 6;

    /** How near the player must be to read a label. Only the nearest is shown. */
    private static final double READING_RANGE = 2.3;

    /** An exit is read from this much farther off, so that it need not be stepped into. */
    private static final double EXIT_RADIUS = 1;

    /** Tiles to either side of a speaker, and behind, that a bubble may cover. */
    private static final double BUBBLE_REACH = 4.5;

    private final ButtonPrompts prompts;
    private final Widget label;

    /** For the player's own words: a bubble there would hide the fight. */
    private final Widget caption;

    private final List<Widget> bubbles = new ArrayList<>();
    private final List<Entity> speakers = new ArrayList<>();
    private final Vector3d shown = new Vector3d();
    private final Vector3f point = new Vector3f();

    private String lastRemark = "";
    private @Nullable World heardIn;

    WorldLabels(HTMLElement overlay, ButtonPrompts prompts) {
        this.prompts = prompts;
        caption = new Widget(overlay, "caption");
        label = new Widget(overlay, "label");
        HTMLElement layer = new Widget(overlay, "speech").element;
        for (int i = 0; i < MOST_TEXTS; i++) {
            HTMLElement bubble = layer.getOwnerDocument().createElement("p");
            layer.appendChild(bubble);
            bubbles.add(new Widget(bubble));
        }
    }

    void update(World world, Camera camera, float between) {
        if (world != heardIn) {
            heardIn = world;
            lastRemark = "";
        }
        showSpeech(world, camera, between);
        showLabel(world);
    }

    String lastRemark() {
        return prompts.expand(lastRemark);
    }

    private void showSpeech(World world, Camera camera, float between) {
        String remark = "";
        speakers.clear();
        for (int i = world.entities.size() - 1; i >= 0 && speakers.size() < MOST_TEXTS; i--) {
            Entity text = world.entities.get(i);
            Entity speaker = text.links.host == null ? text : text.links.host;
            if (!text.text.isEmpty() && remark.isEmpty() && speakers.isEmpty()) {
                lastRemark = text.text;
            }
            if (speaker.isPlayer()) {
                remark = remark.isEmpty() ? text.text : remark;
            } else if (!text.text.isEmpty() && !speakers.contains(speaker)) {
                Widget bubble = bubbles.get(speakers.size());
                bubble.setText(prompts.expand(text.text));
                place(bubble, text, camera, between);
                bubble.setClass("sheer", mayCover(speaker, world.firstPlayer().entity));
                speakers.add(speaker);
            }
        }
        caption.show(prompts.expand(remark));
        for (int i = 0; i < MOST_TEXTS; i++) {
            bubbles.get(i).setOn(i < speakers.size());
        }
    }

    private static boolean mayCover(Entity speaker, Entity player) {
        double behind = speaker.position().z() - player.position().z();
        double aside = Math.abs(speaker.position().x() - player.position().x());
        return behind > 0 && behind < BUBBLE_REACH && aside < BUBBLE_REACH;
    }

    /** A ware whose orb has counted already is sold out, and says nothing. */
    private void showLabel(World world) {
        Entity nearest = null;
        double shortest = READING_RANGE;
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);

            if (!entity.model.label().isEmpty()
                    && !world.run.orbs.contains(entity.orbId)
                    && entity.position().distance(world.firstPlayer().entity.position()) < shortest) {
                nearest = entity;
                shortest = entity.position().distance(world.firstPlayer().entity.position());
            }
        }
        String words = nearest == null ? "" : nearest.model.label();
        for (Exit exit : world.level.exits()) {
            double distance = exit.label().isEmpty()
                    ? shortest
                    : Scalars.flatDistance(
                                    exit.box().centre(),
                                    world.firstPlayer().entity.position())
                            - EXIT_RADIUS;
            if (distance < shortest) {
                words = exit.label() + standing(exit, world.run);
                shortest = distance;
            }
        }
        label.show(prompts.expand(words));
    }

    private static String standing(Exit exit, Run run) {
        List<String> needs = new ArrayList<>();
        if (run.orbs.size() < exit.orbs()) {
            needs.add(exit.orbs() + (exit.orbs() == 1 ? " orb" : " orbs"));
        }
        for (Loadout.Tool tool : exit.tools()) {
            if (!run.tools.contains(tool)) {
                needs.add("the " + Words.of(tool));
            }
        }
        if (!needs.isEmpty()) {
            return " Needs " + String.join(" and ", needs) + ".";
        }
        return run.falseOrbs.contains(exit.orbId())
                ? " Its orb is blank."
                : run.orbs.contains(exit.orbId()) ? " You have its orb." : "";
    }

    void place(Widget words, Entity entity, Camera camera, float between) {
        point.set(entity.body.previous.lerp(entity.position(), between, shown));
        camera.viewProjection.transformProject(point);
        words.setPlace((1 + point.x) / 2, (1 - point.y) / 2);
    }
}
