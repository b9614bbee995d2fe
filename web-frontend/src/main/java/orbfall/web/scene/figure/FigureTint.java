package orbfall.web.scene.figure;

import orbfall.core.json.ColourProperty;
import orbfall.core.math.Scalars;
import orbfall.core.model.FixtureSpec;
import orbfall.core.orb.Orbs;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.render.Colour;
import orbfall.web.look.FigurePart;
import orbfall.web.look.LiquidColours;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;

/** Colours a figure's parts by the state of its entity. */
final class FigureTint {
    private static final int FROST = 0x90d8ff;

    /** How much of a hero's own colours a seat's takes over. */
    static final float SEAT_TINT = 0.75f;

    private final World world;
    private final Looks looks;
    private final Palette palette;

    // The result of the last call of mix.
    int colour;
    float glow;

    /** The colour of a player whom only that tells from the others, or none. As of the last call of begin. */
    int seatColour;

    // The state of the figure that begin was last called for.
    private float lit;
    private boolean isLiquid;
    private boolean isFrozen;
    private boolean isDull;
    private float white;
    private boolean isAltered;

    FigureTint(World world, Looks looks, Palette palette) {
        this.looks = looks;
        this.world = world;
        this.palette = palette;
    }

    /** Whether an entity is drawn grey and unlit: it is dead, switched off, a blank orb or sold out. */
    boolean isDull(Entity entity) {
        return (entity.death != null && entity.model.isFighter() && !awaitsRevival(entity))
                || (entity.model.is(FixtureSpec.Role.SPRING)
                        && !entity.model.fixture().when().isEmpty()
                        && !entity.fixture.isOn)
                || Orbs.isBlank(world.run, entity)
                || (entity.model.loot().price() > 0 && world.run.orbs.contains(entity.orbId));
    }

    /** Call before mixing a figure's parts. */
    void begin(FigureAnimator animator, float now) {
        Entity entity = animator.entity;
        lit = entity.fixture.isOn ? 1 : 0;
        seatColour = entity.player == null || world.players.size() == 1
                ? ColourProperty.NONE
                : looks.seatTint(entity.model.look(), entity.player.seat);
        isLiquid = animator.figure.liquid();
        isFrozen = entity.isFrozen();
        isDull = isDull(entity);
        white = animator.hitFlash.whiteness(now, blinks(entity));
        isAltered = seatColour != ColourProperty.NONE || isLiquid || isFrozen || isDull || white > 0;
    }

    /** Leaves the same mixing to a shader. */
    void applyTo(GltfInstance figure) {
        figure.seatTint = seatColour;
        figure.seatTintStrength = SEAT_TINT;
        figure.isFrozen = isFrozen;
        figure.isDull = isDull;
        figure.white = white;
    }

    void mix(FigurePart part) {
        colour = part.colour(lit);
        glow = part.glow(lit);
        if (isAltered) {
            alter();
        }
    }

    private void alter() {
        if (seatColour != ColourProperty.NONE) {
            colour = Colour.tint(colour, seatColour, SEAT_TINT);
        }
        if (isLiquid) {
            LiquidColours liquid = LiquidColours.of(world.hazards.lastLiquid(), palette);
            // Lava is made white-hot, or it would be lost against its own lake.
            colour = Colour.mix(
                    liquid.isWater() ? liquid.shallows() : 0xffa828,
                    liquid.isWater() ? liquid.spray() : 0xffe880,
                    2 * Colour.red(colour) - 1);
            glow = (float) Scalars.clamp(liquid.glow(), 0.25, 0.5);
        }
        if (isFrozen) {
            colour = Colour.mix(colour, FROST, isLiquid ? 0.92f : 0.6f);
            glow = 0.25f;
        } else if (isDull) {
            colour = Colour.shade(Colour.mix(colour, Colour.grey(colour), 0.7f), 1 - 0.6f * glow);
            glow = 0;
        }
        if (white > 0) {
            colour = Colour.mix(colour, Colour.WHITE, white);
            glow = Math.max(glow, white);
        }
    }

    /** Such a player keeps their colours, by which their friends find them. */
    private boolean awaitsRevival(Entity entity) {
        return entity.isPlayer() && !world.players.areAllDown();
    }

    private boolean blinks(Entity entity) {
        return entity.death == null ? world.age < entity.vitals.mercyUntil : entity.death.blinking;
    }
}
