package orbfall.web.ui;

import orbfall.core.level.Realm;
import orbfall.core.model.Theme;
import org.jspecify.annotations.Nullable;

/** The home of each of the twelve orbs, in the order of their ids, and what the player is told of its gift. */
public enum Region {
    FLOATING_ISLAND(0, "Floating Island", Theme.MEADOW, "One more heart."),
    PYRAMID(1, "Pyramid", Theme.DUNES, "The boomerang hits twice."),
    FROZEN_VAULT(2, "Frozen Vault", Theme.VAULT, "Your ice lasts twice as long."),
    LAVA_LAKE(3, "Lava Lake", Theme.FORGE, "Your strikes set enemies alight."),
    SAND_CAVE(4, "Sand Cave", Theme.CANYON, "Strike from behind the shield to bash."),
    MAGICAL_TEMPLE(5, "Magical Temple", Theme.TEMPLE, "Coins come to you."),
    SPIDER_LAIR(6, "Spider Lair", Theme.LAIR, "One more heart."),
    ABYSS(7, "Abyss", Theme.NIGHT, "Corpses that you throw burst on enemies."),
    WORKS(8, "The Works", Theme.WORKS, "Weapons last twice as long."),
    SNOW_CHASM(9, "Snow Chasm", Theme.SNOW, "Icicles shed shards that freeze."),
    WIZARDS_DEN(10, "Wizard's Den", Theme.DEN, "One smart bomb a room: hold {shield} and press {use}."),
    GREAT_CHEST(11, "Great Chest", Theme.HARBOUR, "A life at every return to the lighthouse.");

    public final int baseId;
    public final String title;
    public final Theme theme;
    public final String gift;

    Region(int baseId, String title, Theme theme, String gift) {
        this.baseId = baseId;
        this.title = title;
        this.theme = theme;
        this.gift = gift;
    }

    /** Null for an id that is no true orb's. */
    static @Nullable Region ofOrb(int orbId) {
        int baseId = orbId - Realm.ofOrb(orbId).orbOffset;
        return baseId < Realm.ORBS ? values()[baseId] : null;
    }

    /** Whether a built-in room of a theme lies here. The chests are hidden in other regions' rooms. */
    public boolean has(Theme room) {
        return switch (room) {
            case HARVEST, TWILIGHT -> this == FLOATING_ISLAND;
            case ABYSS -> this == ABYSS;
            default -> this != GREAT_CHEST && room == theme;
        };
    }
}
