package orbfall.core.level;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Decimals;
import orbfall.core.json.Field;
import orbfall.core.json.FileFormat;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.math.Box;
import orbfall.core.model.Catalog;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.KnownNames;
import orbfall.core.model.Loadout;
import orbfall.core.model.ShapeReader;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Reads and validates a level file. */
public final class LevelReader {
    private static final FileFormat FORMAT = new FileFormat("orbfall-level", 1);

    private static final double DEFAULT_FALL_LIMIT = -50;

    private final Field root;

    private LevelReader(Field root) {
        this.root = root;
    }

    /** Reads a level's text and moves it to a realm. Throws its errors, and leaves its warnings in {@code problems}. */
    public static Level read(String text, Content content, Realm realm, Problems problems) {
        Level level = read(JsonParser.parse(text, problems), content, realm);
        problems.throwErrors();
        return level;
    }

    /** Reads a level inside another file. The result is usable only if that file turns out to have no errors. */
    public static Level read(Field root, Content content, Realm realm) {
        FORMAT.check(root);
        return new LevelReader(WorldPatch.apply(root, realm)).level(content, realm, root.json());
    }

    private Level level(Content content, Realm realm, Json source) {
        // The limits come first, so that an oversized file is refused before any work is spent on it.

        List<Field> hazards = root.get("hazards").items(Level.MOST_HAZARDS, "hazards");
        Terrain terrain = Terrain.read(root.require("terrain"), root.get("surfaces"));
        EntityReader cast = new EntityReader(root, content.catalog, terrain);

        IdRegistry hazardIds = new IdRegistry("hazard");
        String name = root.get("name").text("Untitled");
        Vector3dc atlas = ShapeReader.flatPoint(root.get("atlas"));
        Field start = root.require("start");

        Level level = new Level(
                root.get("id").text(name),
                name,
                root.get("theme").choice(Theme.values(), Theme.MEADOW),
                realm,
                root.get("hub").flag(false),
                new Vector2d(atlas.x() + realm.shift, atlas.z()),
                terrain,
                ShapeReader.point(start),
                root.get("fallLimit").number(DEFAULT_FALL_LIMIT, -1000, 0),
                root.get("sandPit").flag(false),
                cast.catalog,
                hazards(hazards, hazardIds, cast.catalog.names),
                Loadout.read(root.get("player"), cast.catalog.names),
                root.get("entities").list(cast::placement, List.of()),
                root.get("waves").list(cast::wave, List.of()),
                Arena.read(root.get("brawl"), cast.catalog),
                root.get("triggers").list(cast::trigger, List.of()),
                root.get("exits").list(exit -> Exit.read(exit, content.rooms), List.of()),
                goal(root.get("goal"), cast.ids),
                root.get("walkthrough").list(step -> WalkthroughStep.read(step, cast.ids, hazardIds), List.of()),
                source);
        if (isPoint(start) && terrain.width > 0) {
            checkStart(level, start);
        }
        if (level.isBrawl() && !level.waves().isEmpty()) {
            root.get("brawl").error("a level has either this or waves, and not both");
        }
        ExternalNames.read(root.get("external"));
        root.get("$schema").text("");
        root.warnUnknown();
        return level;
    }

    private static List<HazardSpec> hazards(List<Field> fields, IdRegistry ids, KnownNames names) {
        List<HazardSpec> hazards = new ArrayList<>();
        for (Field field : fields) {
            hazards.add(HazardSpec.read(field, ids.claim(field.get("id")), names));
        }
        return hazards;
    }

    private static @Nullable Goal goal(Field field, IdRegistry entityIds) {
        if (!field.isPresent()) {
            return null;
        }
        Field take = field.get("take");
        Goal goal = take.isPresent()
                ? take.track(new Goal.Take(entityIds.refer(take)))
                : new Goal.Reach(field.track(ShapeReader.box(field)));
        field.warnUnknown();
        return goal;
    }

    /** A wrong start has its error already, and where it would stand means nothing. */
    private static boolean isPoint(Field field) {
        List<Json> items = field.json().items();
        for (Json item : items) {
            if (item.type != Json.Type.NUMBER) {
                return false;
            }
        }
        return items.size() == 3;
    }

    /** A bad start would respawn the player forever. */
    private static void checkStart(Level level, Field field) {
        Vector3dc start = level.start();
        double ground = level.terrain().topAt(start.x(), start.z());
        if (ground == Terrain.VOID) {
            field.error("there is no ground under it");
            return;
        }
        if (start.y() < ground) {
            field.warn(buried(ground) + " The player will be lifted out.");
        }
        Vector3dc size = level.catalog().get(Catalog.PLAYER).body().size();
        Box drop = new Box().setStanding(new Vector3d(start.x(), ground, start.z()), size);
        drop.stretch(0, Math.max(0, start.y() - ground), 0);
        for (HazardSpec hazard : level.hazards()) {
            if (hazard.box().overlaps(drop)) {
                String name = hazard.id().isEmpty() ? "a hazard" : "the hazard " + Words.quote(hazard.id());
                field.error("it is inside " + name + ", or drops into it");
            }
        }
    }

    static String buried(double ground) {
        return "this is inside the ground, whose top there is at y = " + Decimals.format(ground) + ".";
    }
}
