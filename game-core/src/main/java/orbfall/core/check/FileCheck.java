package orbfall.core.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.json.SourcedValue;
import orbfall.core.json.Words;
import orbfall.core.level.CheckedPaths;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;
import orbfall.core.level.LevelReader;
import orbfall.core.level.NamedFile;
import orbfall.core.loading.OnDemand;
import orbfall.core.look.GltfSpec;

/** Lists the files that a game names, and holds them all to the limit of its size. */
@OnDemand
final class FileCheck {
    private final Content content;
    private final GameFiles files;
    private final Problems problems;
    private final Set<String> paths = new LinkedHashSet<>(List.of(GameFiles.MANIFEST));

    /** The first field that names each, by path. */
    private final Map<String, Field> assets = new LinkedHashMap<>();

    private final List<SourcedValue> gltfLooks = new ArrayList<>();

    /** Paths, by their spelling in the field that names them. */
    private final Map<String, String> textFiles = new LinkedHashMap<>();

    /** The bytes of the files, each counted once. */
    private long size;

    /** The characters of the rooms, each counted whenever it is listed or borrowed from, as it is read each time. */
    private long roomsSize;

    FileCheck(Content content, Problems problems) {
        this.content = content;
        this.problems = problems;
        files = content.files();
        size = files.size(GameFiles.MANIFEST);
    }

    Set<String> paths() {
        return paths;
    }

    Map<String, String> textFiles() {
        return textFiles;
    }

    void addAll(List<SourcedValue> tracked) {
        for (SourcedValue item : tracked) {
            if (item.value() instanceof NamedFile file) {
                add(file, item.field());
            } else if (item.value() instanceof GltfSpec) {
                gltfLooks.add(item);
            }
        }
    }

    /** Counts a room, and says whether the limit leaves room to read it. */
    boolean admitRoom(Field room) {
        roomsSize += room.json().toString().length();
        for (Json lender : room.json().member(LevelReader.MODELS_FROM.name).items()) {
            if (roomsSize <= GameReader.LIMITS.size() && content.rooms.contains(lender.text)) {
                roomsSize += content.room(lender.text).length();
            }
        }
        return roomsSize <= GameReader.LIMITS.size();
    }

    void checkTotal() {
        if (size > GameReader.LIMITS.size()) {
            throw problems.fatal(0, "", GameReader.TOO_LARGE);
        } else if (roomsSize > GameReader.LIMITS.size()) {
            throw problems.fatal(0, "", GameReader.TOO_LARGE + ", with each room counted as often as it is used");
        }
    }

    /** Records an error for each that is missing or too large. */
    void checkAssets() {
        assets.forEach((path, field) -> {
            int bytes = files.size(path);
            if (bytes == GameFiles.MISSING) {
                field.errorIn(problems, CheckedPaths.describeMissing(path, files));
            } else if (bytes > GameReader.LIMITS.size()) {
                field.errorIn(problems, Words.quote(path) + " is too large: " + GameReader.TOO_LARGE);
            } else {
                size += bytes;
            }
        });
        checkTotal();
        checkGltfLooks();
    }

    private void checkGltfLooks() {
        GltfCheck check = new GltfCheck(files, problems);
        gltfLooks.forEach(look -> check.check((GltfSpec) look.value(), look.field()));
        for (String path : check.companions) {
            size += paths.add(path) ? files.size(path) : 0;
        }
        checkTotal();
    }

    private void add(NamedFile file, Field field) {
        if (file.isAsset()) {
            assets.putIfAbsent(file.path(), field);
        } else {
            textFiles.put(field.json().text, file.path());
        }
        if (paths.add(file.path()) && !file.isAsset()) {
            size += Math.max(0, files.size(file.path()));
        }
    }
}
