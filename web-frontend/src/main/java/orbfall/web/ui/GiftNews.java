package orbfall.web.ui;

import orbfall.core.model.Gift;

/** What the player is told of a gift. */
final class GiftNews {
    private GiftNews() {}

    static String of(Gift gift) {
        return switch (gift) {
            case FIRST_HEART, SECOND_HEART -> "The orb's gift: one more heart.";
            case DOUBLE_BOOMERANG -> "The orb's gift: the boomerang hits twice.";
            case LONG_FROST -> "The orb's gift: your ice lasts twice as long.";
            case FIRE_STRIKES -> "The orb's gift: your strikes set enemies alight.";
            case SHIELD_BASH -> "The orb's gift: strike from behind the shield to bash.";
            case COIN_MAGNET -> "The orb's gift: coins come to you.";
            case BURSTING_CORPSES -> "The orb's gift: corpses that you throw burst on enemies.";
            case LASTING_WEAPONS -> "The orb's gift: weapons last twice as long.";
            case ICE_SHARDS -> "The orb's gift: icicles shed shards that freeze.";
            case SMART_BOMB -> "The orb's gift: one smart bomb a room. Hold L and press E.";
            case HUB_LIFE -> "The orb's gift: a life at every return to the lighthouse.";
        };
    }
}
