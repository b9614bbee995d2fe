package orbfall.core.look;

import java.util.List;
import orbfall.core.json.ColourProperty;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.GradientProperty;

/** The colours of a theme's ground, cliffs and water. */
public record LandSpec(int ground, int path, int stone, int wood, List<Integer> rock, List<Integer> water) {
    @Description("The tops of tiles.")
    static final ColourProperty GROUND = new ColourProperty("ground", 0xa8b4c4);

    @Description("Tiles whose surface is `p`.")
    static final ColourProperty PATH = new ColourProperty("path", 0xe0d0b0);

    @Description("Tiles whose surface is `s`.")
    static final ColourProperty STONE = new ColourProperty("stone", 0xd0d0d8);

    @Description("Tiles whose surface is `w`.")
    static final ColourProperty WOOD = new ColourProperty("wood", 0xb88050);

    @Description("The sides of tiles, from the top down.")
    static final GradientProperty ROCK = new GradientProperty("rock", List.of(0x788098, 0x586078, 0x404860));

    @Description("Water, where it is shallow and where it is deep.")
    static final GradientProperty WATER = new GradientProperty("water", List.of(0x40d0d8, 0x167fc4));

    static LandSpec read(Field field) {
        return new LandSpec(
                GROUND.read(field),
                PATH.read(field),
                STONE.read(field),
                WOOD.read(field),
                ROCK.read(field),
                WATER.read(field));
    }
}
