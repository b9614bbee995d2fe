package orbfall.web.scene;

import orbfall.core.level.Exit;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.Loot;
import orbfall.core.model.Roles;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.render.Sprite;
import orbfall.web.look.Looks;
import orbfall.web.scene.figure.StaticFigure;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Marks a room's exits: a dull ring on the ground while shut, and a column of rising rings once open. */
public final class ExitMarkers {
    private static final int SHUT = 0x77708c;
    private static final int MOST_BEADS = 36;
    private static final int RINGS = 3;
    private static final float HEIGHT = 2;

    private final World world;
    private final Vector3f at = new Vector3f();
    private final Matrix4x3f transform = new Matrix4x3f();

    private final StaticFigure staticFigure = new StaticFigure();
    private final Looks looks;
    private final int openColour;

    public ExitMarkers(World world, Looks looks, int openColour) {
        this.openColour = openColour;
        this.looks = looks;
        this.world = world;
    }

    public void draw(Frame frame) {
        for (Exit exit : world.level.exits()) {
            Box box = exit.box();
            float width = (float) Math.min(box.maxX - box.minX, box.maxZ - box.minZ) + 0.5f;
            at.set(box.centre()).y = (float) Math.max(box.minY, world.terrain.highestUnder(box)) + 0.06f;
            boolean isOpen = world.run.isOpen(exit);
            transform.translation(at).scale(width, 0.14f, width);
            frame.instances.add(Shape.RING, transform, isOpen ? openColour : SHUT, isOpen ? 1 : 0);
            if (!isOpen) {
                drawToll(frame, exit, width);
            } else if (!world.run.orbs.contains(exit.orbId())) {
                drawPromise(frame, exit);
                drawColumn(frame, width);
            }
        }
    }

    /** Draws a small copy of the orb that lies beyond an exit, until that orb is found. */
    private void drawPromise(Frame frame, Exit exit) {
        if (exit.orbId() != Loot.NO_ORB) {
            staticFigure
                    .stand
                    .translation(at)
                    .translate(0, HEIGHT + 0.1f * (float) Math.sin(frame.seconds * 2), 0)
                    .rotateY(frame.seconds)
                    .scale(0.7f);
            staticFigure.draw(
                    frame,
                    looks.figure(world.level.catalog().role(Roles.EXIT_ORB_LOOK), world.level.realmOfOrb(exit.orbId())),
                    0);
        }
    }

    private void drawColumn(Frame frame, float width) {
        float floor = at.y;
        for (int i = 0; i < RINGS; i++) {
            float cycle = frame.seconds * 0.4f + i / (float) RINGS;
            float life = Scalars.fraction(cycle);
            at.y = floor + life * HEIGHT;
            frame.addSprite(Sprite.RIPPLE, at, width * (0.55f - 0.2f * life), openColour, Math.min(1, 2 - 2 * life));
        }
        at.y = floor + HEIGHT / 3;
        frame.addSprite(Sprite.GLOW, at, 1.5f, openColour, 0.8f);
        frame.addLight(at, 4, openColour, 1);
    }

    /** A ring of beads, one for each orb that the exit asks for, lit as far as the player has them. */
    private void drawToll(Frame frame, Exit exit, float width) {
        int beads = Math.min(MOST_BEADS, exit.orbs());
        for (int i = 0; i < beads; i++) {
            boolean isPaid = i < world.run.orbs.size();
            transform
                    .translation(at)
                    .rotateY(frame.seconds * 0.5f + i * 2 * (float) Math.PI / beads)
                    .translate(0, 0.55f, width * 0.42f);
            frame.instances.add(Shape.BALL, transform.scale(0.3f), isPaid ? 0xffd45e : SHUT, isPaid ? 1 : 0);
        }
    }
}
