package orbfall.core.model;

import java.util.List;
import java.util.Map;
import orbfall.core.json.ChoiceProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Includes;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import org.jspecify.annotations.Nullable;

/**
 * A kind of entity. All that sets one enemy or item apart from another is here: no rule tests a model's name.
 *
 * @param impact what it does to whatever it flies into, as a projectile or when thrown
 */
@Includes({
    BodySpec.class,
    HealthSpec.class,
    AiSpec.class,
    Attack.class,
    Loot.class,
    PathSpec.class,
    FixtureSpec.class,
    LifetimeSpec.class,
    LinkSpec.class,
    Hooks.class
})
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
        Map<String, Animation> animations,
        List<Phase> phases) {

    @Description("Its family. `party` is the player and followers; those and enemies are the fighters.")
    static final ChoiceProperty<Kind> KIND = Property.choice("kind", Kind.values(), Kind.ITEM);

    @Description(
            value = "What an item is for, by name or number. Giving one makes `kind` default to `item`.",
            see = "items.md")
    static final ChoiceProperty<ItemMode> MODE = Property.choice("mode", ItemMode.values(), ItemMode.SCENERY);

    @Description(
            value = "The figure that is drawn for it: one of the game's `looks`, or a built-in one.",
            byDefault = "the [role](models.md#roles) `plainLook`",
            see = "looks.md")
    @SchemaType(SchemaType.Form.LOOK_NAME)
    static final TextProperty LOOK = Property.text("look", "");

    @Description("Words that show while the player is near.")
    static final TextProperty LABEL = Property.tracked("label", NameUse.SHOWS_PROMPTS);

    @Description("While it is in a wave, it has a health bar with this name, and brings the boss music.")
    static final TextProperty TITLE = Property.shown("title");

    @Description("Its animations by name, merged over the inherited ones. A null takes one away.")
    static final Property<Map<String, @Nullable Animation>> ANIMATIONS = Property.of("animations");

    /** What a model that extends nothing inherits. */
    static final Model BLANK = new Model(
            "",
            LOOK.fallback,
            LABEL.fallback,
            TITLE.fallback,
            KIND.fallback,
            MODE.fallback,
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
            Map.of(),
            List.of());

    /** This model with the fields of a model's definition, or of a placement, laid over it. */
    public Model extend(String newName, Field field, KnownNames names) {
        Model model = overlay(newName, field, names);
        return model.copy(model.mode, model.body, model.impact, Phase.readAll(field, model, names));
    }

    /**
     * This model in another's form. What the rules sort entities by stays as it is: the kind, the mode, the loot, the
     * path, and all that makes it a fixture or has it come and go.
     */
    public Model inFormOf(Model form) {
        return new Model(
                form.name,
                form.look,
                form.label,
                form.title,
                kind,
                mode,
                form.body,
                form.health,
                form.ai,
                form.impact,
                loot,
                path,
                fixture,
                lifetime,
                links,
                form.hooks,
                form.animations,
                form.phases);
    }

    /** As {@link #extend}, but it reads no phases. */
    Model overlay(String newName, Field field, KnownNames names) {
        Field newMode = MODE.in(field);
        Map<String, Animation> newAnimations = Animation.readAll(ANIMATIONS.in(field), animations, names);
        Model model = new Model(
                newName,
                LOOK.in(field)
                        .name(
                                "look",
                                names.looks(),
                                look.isEmpty() ? names.story().roles.get(Roles.PLAIN_LOOK) : look),
                LABEL.read(field, label),
                TITLE.read(field, title),
                KIND.read(field, newMode.isPresent() ? Kind.ITEM : kind),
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
                newAnimations,
                phases);
        ModelWarnings.check(model, field);
        return model;
    }

    /** A copy that is a projectile, for one spawn event. */
    public Model asProjectile(ProjectileOverrides shot) {
        return copy(ItemMode.PROJECTILE, body.inFlight(), shot.over(impact), phases);
    }

    public Model withImpact(Attack newImpact) {
        return copy(mode, body, newImpact, phases);
    }

    private Model copy(ItemMode newMode, BodySpec newBody, Attack newImpact, List<Phase> newPhases) {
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
                animations,
                newPhases);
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
