package orbfall.core.model;

import java.util.Map;
import orbfall.core.json.Field;
import org.jspecify.annotations.Nullable;

/**
 * A kind of entity. All that sets one enemy or item apart from another is here: no rule tests a model's name.
 *
 * @param look the figure that the front end draws for it
 * @param label words that show while the player is near
 * @param title the name over its health bar, while it is in a wave; most have neither
 * @param mode means something only for items
 * @param impact what it does to whatever it flies into, as a projectile or when thrown
 */
public record Model(
        String name,
        String look,
        String label,
        String title,
        Kind kind,
        ItemMode mode,
        BodySpec body,
        HealthSpec health,
        AiSpec ai,
        Attack impact,
        Loot loot,
        PathSpec path,
        FixtureSpec fixture,
        LifetimeSpec lifetime,
        LinkSpec links,
        Hooks hooks,
        Map<String, Animation> animations) {

    /** What a model that extends nothing inherits. */
    static final Model BLANK = new Model(
            "",
            "crate",
            "",
            "",
            Kind.ITEM,
            ItemMode.SCENERY,
            BodySpec.DEFAULT,
            HealthSpec.DEFAULT,
            AiSpec.DEFAULT,
            Attack.DEFAULT,
            Loot.DEFAULT,
            PathSpec.DEFAULT,
            FixtureSpec.DEFAULT,
            LifetimeSpec.DEFAULT,
            LinkSpec.DEFAULT,
            Hooks.DEFAULT,
            Map.of());

    /** This model with the fields of a model's definition, or of a placement, laid over it. */
    public Model extend(String newName, Field field, KnownNames names) {
        Field newMode = field.get("mode");
        Map<String, Animation> newAnimations = Animation.readAll(field.get("animations"), animations, names);
        Model model = new Model(
                newName,
                field.get("look").name("look", names.looks(), look),
                NameUse.SHOWS_PROMPTS.read(field.get("label"), label),
                field.get("title").text(title),
                field.get("kind").choice(Kind.values(), newMode.isPresent() ? Kind.ITEM : kind),
                ItemMode.read(newMode, mode),
                body.read(field),
                health.read(field),
                ai.read(field, newAnimations.keySet()),
                impact.read(field),
                loot.read(field, names),
                path.read(field),
                fixture.read(field),
                lifetime.read(field),
                links.read(field, names),
                hooks.read(field, names),
                newAnimations);
        ModelWarnings.check(model, field);
        return model;
    }

    /** A copy that is a projectile, for one spawn event. */
    public Model asProjectile(ProjectileOverrides shot) {
        return copy(ItemMode.PROJECTILE, body.inFlight(), shot.over(impact));
    }

    public Model withImpact(Attack newImpact) {
        return copy(mode, body, newImpact);
    }

    private Model copy(ItemMode newMode, BodySpec newBody, Attack newImpact) {
        return new Model(
                name,
                look,
                label,
                title,
                kind,
                newMode,
                newBody,
                health,
                ai,
                newImpact,
                loot,
                path,
                fixture,
                lifetime,
                links,
                hooks,
                animations);
    }

    public @Nullable Animation animation(String animationName) {
        return animations.get(animationName);
    }

    public boolean is(ItemMode itemMode) {
        return kind == Kind.ITEM && mode == itemMode;
    }

    public boolean is(LifetimeSpec.Subtype subtype) {
        return lifetime.subtype() == subtype;
    }

    public boolean is(FixtureSpec.Role role) {
        return fixture.role() == role;
    }

    /** Whether it flies straight, and stops at whatever it meets. */
    public boolean isShot() {
        return is(ItemMode.PROJECTILE) || is(ItemMode.HELPER);
    }

    public boolean isWeightless() {
        return isShot() || is(ItemMode.EFFECT);
    }

    public boolean isFighter() {
        return kind == Kind.PARTY || kind == Kind.ENEMY;
    }

    /** Whether the player can pick it up, by touch or with Use. */
    public boolean canBeTaken() {
        boolean canBeHeld = kind == Kind.ITEM && !body.fixed() && (body.liftable() || mode == ItemMode.WEAPON);
        return canBeHeld || is(ItemMode.PICKUP);
    }

    /** Whether blows break it. */
    public boolean isObstacle() {
        return is(ItemMode.CONTAINER);
    }

    public boolean isRemovedOnHit() {
        Boolean chosen = lifetime.removeOnHit();
        return chosen == null ? is(ItemMode.PROJECTILE) : chosen;
    }
}
