package orbfall.web.scene;

import orbfall.core.event.Event;
import orbfall.core.event.Events;
import orbfall.core.sim.Simulation;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import orbfall.web.scene.effect.EventParticles;
import orbfall.web.scene.effect.Landslides;
import orbfall.web.scene.effect.ParticleSystem;
import orbfall.web.scene.effect.TrailParticles;
import orbfall.web.scene.figure.EntityFigures;
import orbfall.web.scene.hazard.HazardFigures;
import orbfall.web.scene.land.TerrainChunks;
import org.jspecify.annotations.Nullable;

/** What the player sees of one visit to a room. Times are in ticks, with a fraction for frames between two. */
public final class Scene {
    /** Whatever eases toward the state has reached it after so many ticks. */
    private static final int SETTLING_TICKS = 150;

    public final World world;

    /** The theme that it was made for. A script may change the room's. */
    public final String theme;

    private final Palette palette;
    private final Looks looks;
    private final EntityFigures figures;
    private final ParticleSystem particles = new ParticleSystem();
    private final EventParticles eventParticles;
    private final TrailParticles trails;
    private final Landslides landslides;
    private final ExitMarkers exitMarkers;
    private final HazardFigures hazards;
    private final FollowCamera camera;
    private final ViewOptions viewOptions;
    private final FadeController fades;
    private final Sky sky;
    private @Nullable TerrainChunks terrainChunks;

    // The run's tick, and the world's count of restores, when the scene last looked.
    private int tickSeen;
    private int restoresSeen;

    public Scene(World world, Looks looks, ViewOptions viewOptions) {
        this(world, looks, viewOptions, new FollowCamera(world, viewOptions), new FadeController(world));
    }

    private Scene(World world, Looks looks, ViewOptions viewOptions, FollowCamera camera, FadeController fades) {
        this.viewOptions = viewOptions;
        this.world = world;
        this.looks = looks;
        looks.use(world.level.game().art());
        theme = world.staging.theme;
        palette = looks.palette(theme, world.level.realmAt(world.level.start()));
        sky = new Sky(world, looks);
        figures = new EntityFigures(world, looks, palette);
        eventParticles = new EventParticles(world, particles, looks, palette);
        trails = new TrailParticles(world, particles, looks, palette);
        landslides = new Landslides(world, particles, palette);
        hazards = new HazardFigures(world, looks, palette);
        exitMarkers = new ExitMarkers(world, looks, palette.style().exit());
        particles.hasPuffs = palette.style().puffs();
        this.camera = camera;
        this.fades = fades;
        tickSeen = world.run.tick;
        restoresSeen = world.restores;
    }

    /** The same moment, built anew for the room's theme and the figures as they now are. */
    public Scene rebuilt() {
        discard();
        return new Scene(world, looks, viewOptions, camera, fades);
    }

    public void observe(Events events) {
        followJump(world.run.tick);
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            figures.observe(event);
            eventParticles.observe(event);
            camera.observe(event);
        }
    }

    /** Call after each tick. */
    public void tick() {
        followJump(world.run.tick - 1);
        tickSeen = world.run.tick;
        trails.tick();
        landslides.tick();
        hazards.tick();
        camera.tick();
        fades.tick();
        sky.tick();
    }

    /** Fills a frame. {@code between} runs from 0, the state before the last tick, to 1, the state after it. */
    public void compose(Frame frame, float between) {
        followJump(world.run.tick);
        float now = world.run.tick - 1 + between;
        frame.clear();
        frame.atmosphere = sky.atmosphere();
        frame.seconds = now / Simulation.TICKS_PER_SECOND;
        camera.aim(frame.camera, between);
        fades.draw(frame, between, palette.climate().gloom(), viewOptions.isCalm, viewOptions.aspect);
        figures.draw(frame, now, between);
        exitMarkers.draw(frame);
        hazards.draw(frame, between);
        drawLand(frame);
        landslides.draw(frame, now);
        particles.draw(frame, now, /* flashes= */ !viewOptions.isRewinding);
        if (!viewOptions.isCalm) {
            sky.drawWeather(frame);
        }
    }

    /** Lets go of the meshes on the GPU. */
    public void discard() {
        if (terrainChunks != null) {
            terrainChunks.discard();
        }
    }

    /** After a restore, or ticks that it did not see, forgets all that came after {@code tick} and catches up. */
    private void followJump(int tick) {
        if (restoresSeen == world.restores && tick <= tickSeen) {
            return;
        }
        int ticksJumped = Math.abs(tick - tickSeen);
        restoresSeen = world.restores;
        tickSeen = tick;
        particles.forgetAfter(tick);
        landslides.forgetAfter(tick);
        figures.forgetAfter(tick);
        camera.followJump(ticksJumped);
        fades.followJump(ticksJumped);
        for (int i = 0; i < Math.min(ticksJumped, SETTLING_TICKS); i++) {
            hazards.tick();
            sky.tick();
        }
    }

    private void drawLand(Frame frame) {
        if (terrainChunks == null || terrainChunks.quality != frame.quality || !terrainChunks.followChanges()) {
            discard();
            terrainChunks = new TerrainChunks(world, looks, palette, frame.quality);
        }
        terrainChunks.draw(frame);
    }
}
