package orbfall.core.check;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.GameReader;

/** The outline of a {@code .glb} or {@code .gltf} file: what a check can tell without reading its meshes. */
final class GltfFile {
    /** Its message is the cause, as a phrase. */
    static final class Refusal extends Exception {
        private static final long serialVersionUID = 1;

        Refusal(String cause) {
            super(cause);
        }
    }

    /** "glTF", read as a number. */
    private static final int MAGIC = 0x46546c67;

    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int TRIANGLE_LIST = 4;

    final Json root;

    /** The buffer within a {@code .glb}; empty for a {@code .gltf}. */
    final byte[] binary;

    private GltfFile(byte[] json, byte[] binary) throws Refusal {
        this.binary = binary;
        try {
            root = JsonParser.parse(new String(json, StandardCharsets.UTF_8), GameReader.LIMITS, new Problems(""))
                    .json();
        } catch (BadFileException e) {
            throw new Refusal("it is not a glTF file, or its JSON is damaged");
        }
        String version = root.member("asset").member("version").text;
        if (!version.startsWith("2.")) {
            throw new Refusal("it is not a glTF 2 file");
        }
    }

    static GltfFile open(byte[] bytes) throws Refusal {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < HEADER_BYTES || file.getInt() != MAGIC) {
            return new GltfFile(bytes, new byte[0]);
        }
        int version = file.getInt();
        long length = Integer.toUnsignedLong(file.getInt());
        if (version != 2) {
            throw new Refusal("it is glTF " + version + ", and only glTF 2 is read");
        } else if (length > bytes.length) {
            throw new Refusal("it is cut short: it has " + bytes.length + " of its " + length + " bytes");
        }
        byte[] json = nextChunk(file);
        return new GltfFile(json, nextChunk(file));
    }

    /** A member that is a whole number, or -1. */
    static int number(Json owner, String name) {
        return (int) owner.number(name, -1, 0, Integer.MAX_VALUE);
    }

    /** A member that is a text, or else empty. */
    static String text(Json owner, String name) {
        return owner.member(name).type == Json.Type.TEXT ? owner.member(name).text : "";
    }

    List<Json> list(String name) {
        return root.member(name).items();
    }

    /** Nothing, if the list has no such item. */
    Json item(String list, int index) {
        return index >= 0 && index < list(list).size() ? list(list).get(index) : Json.nothing();
    }

    List<String> names(String list) {
        return list(list).stream().map(item -> text(item, "name")).toList();
    }

    /** Of the scene that is drawn, with each use of a mesh counted. */
    long triangles() {
        long[] ofMesh = list("meshes").stream().mapToLong(this::trianglesOf).toArray();
        long triangles = 0;
        for (Json node : drawnNodes()) {
            int mesh = number(node, "mesh");
            triangles += mesh >= 0 && mesh < ofMesh.length ? ofMesh[mesh] : 0;
        }
        return triangles;
    }

    /** The indexes of those that give a colour or a glow. No other is read. */
    Set<Integer> drawnImages() {
        Set<Integer> images = new LinkedHashSet<>();
        for (Json material : list("materials")) {
            Json base = material.member("pbrMetallicRoughness").member("baseColorTexture");
            for (Json use : List.of(base, material.member("emissiveTexture"))) {
                Json texture = item("textures", number(use, "index"));
                int webp = number(texture.member("extensions").member("EXT_texture_webp"), "source");
                images.add(webp >= 0 ? webp : number(texture, "source"));
            }
        }
        images.remove(-1);
        return images;
    }

    private long trianglesOf(Json mesh) {
        long triangles = 0;
        for (Json primitive : mesh.member("primitives").items()) {
            int indices = number(primitive, "indices");
            Json corners =
                    item("accessors", indices >= 0 ? indices : number(primitive.member("attributes"), "POSITION"));
            int count = number(corners, "count");
            int mode = (int) primitive.number("mode", TRIANGLE_LIST, 0, Integer.MAX_VALUE);
            triangles += Math.max(0, mode == TRIANGLE_LIST ? count / 3 : mode > TRIANGLE_LIST ? count - 2 : 0);
        }
        return triangles;
    }

    private List<Json> drawnNodes() {
        if (list("scenes").isEmpty()) {
            return list("nodes");
        }
        List<Json> nodes = new ArrayList<>();
        Set<Integer> seen = new LinkedHashSet<>();
        Json scene = item("scenes", Math.max(0, number(root, "scene")));
        Deque<Json> waiting = new ArrayDeque<>(scene.member("nodes").items());
        while (!waiting.isEmpty()) {
            int index = number(Json.object().put("node", waiting.pop()), "node");
            if (seen.add(index)) {
                nodes.add(item("nodes", index));
                waiting.addAll(item("nodes", index).member("children").items());
            }
        }
        return nodes;
    }

    /** Empty if there are no more. */
    private static byte[] nextChunk(ByteBuffer file) throws Refusal {
        if (file.remaining() < CHUNK_HEADER_BYTES) {
            return new byte[0];
        }
        int length = file.getInt();
        int start = file.position() + Integer.BYTES;
        if (length < 0 || length > file.limit() - start) {
            throw new Refusal("it is damaged: a chunk runs past its end");
        }
        byte[] chunk = new byte[length];
        file.position(start).get(chunk);
        return chunk;
    }
}
