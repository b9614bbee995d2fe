package orbfall.core.check;

import static orbfall.core.check.GltfFile.number;
import static orbfall.core.check.GltfFile.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import orbfall.core.check.GltfFile.Refusal;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.CheckedPaths;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;
import orbfall.core.look.GltfSpec;

/**
 * Finds before a game is published what makers most often get wrong in a glTF look. A browser makes these checks and
 * more as it reads the file, in {@code static/gltf}.
 */
final class GltfCheck {
    private static final int MOST_TRIANGLES = 65_000;
    private static final int LONGEST_SIDE = 2048;

    /** As in {@code static/gltf/extensions.js}. */
    private static final List<String> EXTENSIONS = List.of(
            "EXT_texture_webp",
            "KHR_lights_punctual",
            "KHR_materials_emissive_strength",
            "KHR_materials_unlit",
            "KHR_mesh_quantization",
            "KHR_texture_transform");

    /** The buffers and images that lie beside the files. */
    final Set<String> companions = new LinkedHashSet<>();

    private final GameFiles files;
    private final Problems problems;

    /** The names in each file that has been checked, as many looks may share one. */
    private final Map<String, Names> checked = new LinkedHashMap<>();

    private final Set<String> opened = new LinkedHashSet<>();

    private record Names(List<String> clips, List<String> nodes) {}

    GltfCheck(GameFiles files, Problems problems) {
        this.files = files;
        this.problems = problems;
    }

    void check(GltfSpec look, Field field) {
        String path = look.path();
        boolean isReadable = files.size(path) != GameFiles.MISSING && files.size(path) <= GameReader.LIMITS.size();
        byte[] bytes = isReadable && opened.add(path) ? files.bytes(path) : null;
        try {
            if (bytes != null) {
                checked.put(path, checkFile(path, GltfFile.open(bytes), field));
            }
        } catch (Refusal e) {
            field.errorIn(problems, path + ": " + e.getMessage());
        }
        Names names = checked.get(path);
        if (names != null) {
            checkNames("clip", look.clips().values(), names.clips, path, field);
            checkNames("node", look.hide(), names.nodes, path, field);
        }
    }

    private Names checkFile(String path, GltfFile file, Field field) throws Refusal {
        for (Json needed : file.list("extensionsRequired")) {
            if (!EXTENSIONS.contains(needed.text)) {
                throw new Refusal("it needs " + needed.text + ", which is not supported. Export it without");
            }
        }
        for (Json used : file.list("extensionsUsed")) {
            if (!EXTENSIONS.contains(used.text)) {
                field.warn(path + ": " + used.text + " is not supported, so it is drawn without");
            }
        }
        long triangles = file.triangles();
        if (triangles > MOST_TRIANGLES) {
            throw new Refusal("it has " + triangles + " triangles, and the limit is " + MOST_TRIANGLES);
        }
        Map<Integer, byte[]> buffers = new LinkedHashMap<>();
        for (Json buffer : file.list("buffers")) {
            String uri = text(buffer, "uri");
            byte[] bytes = uri.isEmpty() ? file.binary : read(path, uri);
            if (bytes.length < number(buffer, "byteLength")) {
                throw new Refusal("buffers[" + buffers.size() + "] is cut short");
            }
            buffers.put(buffers.size(), bytes);
        }
        for (int index : file.drawnImages()) {
            Json image = file.item("images", index);
            String uri = text(image, "uri");
            Json view = file.item("bufferViews", number(image, "bufferView"));
            byte[] bytes = uri.isEmpty() ? slice(view, buffers) : read(path, uri);
            checkImage(uri.isEmpty() || isDataUrl(uri) ? "images[" + index + "]" : uri, bytes);
        }
        return new Names(file.names("animations"), file.names("nodes"));
    }

    /** Accepts the names that {@code findNamed} in {@code static/gltf/names.js} does. */
    private void checkNames(String what, Collection<String> wanted, List<String> names, String path, Field field) {
        for (String name : wanted) {
            String lower = Words.lower(name);
            if (names.stream()
                    .map(Words::lower)
                    .noneMatch(it -> it.equals(lower) || it.endsWith("|" + lower) || it.endsWith("." + lower))) {
                field.errorIn(
                        problems,
                        path + ": it has no " + what + " " + Words.quote(name) + "." + Words.suggest(name, names));
            }
        }
    }

    private byte[] read(String from, String uri) throws Refusal {
        if (isDataUrl(uri)) {
            try {
                return Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1));
            } catch (IllegalArgumentException e) {
                throw new Refusal("it names a data: URL, but its base64 is damaged");
            }
        }
        String name = unescaped(uri);
        String path = name.startsWith("/") ? "" : CheckedPaths.normalise(from + "/../" + name);
        if (path.isEmpty()) {
            throw new Refusal("it names " + uri + ", which is not inside the game's folder");
        }
        if (files.size(path) > GameReader.LIMITS.size()) {
            throw new Refusal("it names " + uri + ", with which " + GameReader.TOO_LARGE);
        }
        byte[] bytes = files.size(path) == GameFiles.MISSING ? null : files.bytes(path);
        if (bytes == null) {
            throw new Refusal("it names " + uri + ", but " + CheckedPaths.describeMissing(path, files));
        }
        companions.add(path);
        return bytes;
    }

    /** A percent sign that escapes nothing is part of the name, and so is a plus. */
    private static String unescaped(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            return uri;
        }
    }

    private static boolean isDataUrl(String uri) {
        return uri.startsWith("data:");
    }

    private static byte[] slice(Json view, Map<Integer, byte[]> buffers) throws Refusal {
        byte[] buffer = buffers.get(number(view, "buffer"));
        int start = Math.max(0, number(view, "byteOffset"));
        int length = number(view, "byteLength");
        if (buffer == null || length < 0 || length > buffer.length - start) {
            throw new Refusal("it is damaged: an image runs past the end of its buffer");
        }
        return Arrays.copyOfRange(buffer, start, start + length);
    }

    /** Reads only its header. The JDK has no reader for WebP, which is left to the browser. */
    private static void checkImage(String name, byte[] bytes) throws Refusal {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (readers.hasNext()) {
                ImageReader reader = readers.next();
                reader.setInput(stream);
                int side = Math.max(reader.getWidth(0), reader.getHeight(0));
                if (side > LONGEST_SIDE) {
                    throw new Refusal(
                            "its image " + name + " has " + side + " pixels a side, and the limit is " + LONGEST_SIDE);
                }
            }
        } catch (IOException e) {
            throw new Refusal("its image " + name + " is damaged");
        }
    }
}
