package orbfall.web.loop;

import java.util.function.Consumer;
import orbfall.core.event.Events;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.Variable;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Quality;
import orbfall.web.audio.Audio;
import orbfall.web.content.ContentFiles;
import orbfall.web.look.Looks;
import orbfall.web.page.Host;
import orbfall.web.page.HudView;
import orbfall.web.page.Page;
import orbfall.web.scene.Portrait;
import orbfall.web.scene.Scene;
import orbfall.web.scene.ViewOptions;
import orbfall.web.screen.Screen;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import orbfall.web.ui.Hud;
import org.jspecify.annotations.Nullable;

/** Turns the state and its events into what the player sees and hears. */
final class Presenter {
    /** A picture with fewer CSS pixels than this on its shorter side is a phone's. */
    private static final int SMALL = 480;

    final Hud hud;
    final Audio audio;
    final Looks looks;

    private final Host host;
    private final Settings settings;
    private final Display display;
    private final ViewOptions viewOptions = new ViewOptions();
    private final Frame frame = new Frame();
    private @Nullable Scene scene;
    private boolean isHudUp = true;

    // The real game's HUD, or that of a game which is being watched.
    private Hud shownHud;
    private HudView shownHudView;

    Presenter(Host host, Settings settings, Display display) {
        this.host = host;
        this.settings = settings;
        this.display = display;
        looks = new Looks(new ContentFiles(host::file, host::hasAllFigures, host::hasAllFiles));
        audio = new Audio(host);
        hud = new Hud(host.getHud(), settings);
        shownHud = hud;
        shownHudView = host.getHud();
        shownHudView.readVariablesBy(this::shownVariables);
        measure();
    }

    void applySettings() {
        host.getHud()
                .applySettings(
                        settings.share(Option.TEXT_SIZE),
                        settings.share(Option.TOUCH_SIZE),
                        settings.isOn(Option.LEFT_HANDED),
                        settings.isOn(Option.REDUCED_MOTION));
        viewOptions.isCalm = settings.isOn(Option.REDUCED_MOTION);
        audio.setVolumes(settings.share(Option.MUSIC), settings.share(Option.EFFECTS));
    }

    /** Call when the element has changed its size. */
    void measure() {
        display.measure();
        viewOptions.aspect = (float) (Math.max(1, host.getWidth()) / Math.max(1, host.getHeight()));
        viewOptions.isSmall = Math.min(host.getWidth(), host.getHeight()) < SMALL && Page.isTouchScreen();
    }

    void setScreen(@Nullable Screen top, boolean isTitle) {
        viewOptions.isTitle = isTitle && top != Screen.VIEWER;
        isHudUp = top == null || top == Screen.VIEWER;
    }

    /** Tells a fresh HUD of what follows, so that the real game's hears nothing of it. Null goes back to that one. */
    void watch(@Nullable HudView view) {
        shownHud = view == null ? hud : new Hud(view, settings);
        shownHudView = view == null ? host.getHud() : view;
        if (view != null) {
            view.enterRoom();
        }
    }

    boolean isLowQuality() {
        return display.quality() == Quality.LOW;
    }

    void setRewinding(boolean isRewinding) {
        viewOptions.isRewinding = isRewinding;
    }

    /** Call after each tick. */
    void tick(World world) {
        sceneOf(world).tick();
        audio.tick(world);
        if (isHudUp) {
            shownHud.tick(world);
        }
    }

    void observe(World world, Events events) {
        sceneOf(world).observe(events);
        audio.observe(world, events);
        shownHud.observe(world, events);
    }

    void draw(World world, float between) {
        draw(world, between, null);
    }

    /** {@code addition} adds to the frame what is no part of the world. */
    void draw(World world, float between, @Nullable Consumer<Frame> addition) {
        String speaker = shownHud.portraitDue(world);
        if (!speaker.isEmpty() && host.hasRestCode()) {
            drawPortrait(speaker);
        }
        Scene shown = sceneOf(world);
        frame.quality = display.quality();
        shown.compose(frame, between);
        if (addition != null) {
            addition.accept(frame);
        }
        display.draw(frame);
        shownHud.update(world, frame.camera, between);
        viewOptions.hudTop = shownHud.coveredTop();
    }

    /** It borrows a corner of the canvas, which the frame then draws over. */
    @OnDemand(Part.REST)
    private void drawPortrait(String look) {
        Portrait portrait = new Portrait(looks.figure(look));
        int side = display.drawInCorner(portrait.frame);
        shownHudView.getDialogue().copyPortrait(host.getCanvas(), side, portrait.colour);
    }

    /** Those of the world that is on show, which may be a watched one. */
    private String shownVariables() {
        return scene == null ? "{}" : Variable.toJson(scene.world.run.variables).toString();
    }

    private Scene sceneOf(World world) {
        if (scene == null || scene.world != world) {
            if (scene != null) {
                scene.discard();
            }
            scene = new Scene(world, looks, viewOptions);
        } else if (!scene.theme.equals(world.staging.theme) || looks.takeArrived()) {
            scene = scene.rebuilt();
        }
        return scene;
    }
}
