package orbfall.core.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import orbfall.core.level.GameFiles;
import orbfall.core.look.GltfSpec;
import orbfall.core.session.BundledContent;
import org.junit.jupiter.api.Test;

class GltfCheckTest {
    private static final String HERO = "'hero': {'gltf': 'art/hero.glb'}";
    private static final String TEXTURED = """
            'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}], 'textures': [{'source': 0}],
            'images': [{'uri': '../paint/my%20skin.png'}], 'buffers': [{'byteLength': 0}, {'uri': 'hero.bin', 'byteLength': 4}]""";

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    @Test
    void aLookInheritsTheFileAndTheFieldsThatItLeavesOut() {
        putHero("'animations': [{'name': 'Rig|Chop'}, {'name': 'Sneak'}]");
        GameCheck.Result game = verify("""
                'giant': {'extends': 'hero', 'scale': 2, 'clips': {'run': 'Sneak'}},
                'hero': {'gltf': './art\\\\hero.glb', 'turn': 90, 'clips': {'attack': 'chop'}}""");

        GltfSpec giant = game.content().game.art().looks().get("giant").gltf();
        assertThat(giant.toJson().toString().replace(" ", "")).isEqualTo(json("""
                {'name':'giant','gltf':'art/hero.glb','scale':2,'turn':90,'clips':{'attack':'chop','run':'Sneak'},'hide':[]}"""));
        assertThat(game.warnings()).noneMatch(warning -> warning.contains("looks"));
    }

    @Test
    void theFilesBesideAModelAreTheGamesToo() throws IOException {
        putHero(TEXTURED);
        files.put("art/hero.bin", new byte[4]);
        assertRefused(HERO, "art/hero.glb: it names ../paint/my%20skin.png, but there is no file");

        files.put("paint/my skin.png", png(2048));
        assertThat(verify(HERO).files()).contains("art/hero.glb", "art/hero.bin", "paint/my skin.png");

        files.put("paint/my skin.png", png(2049));
        assertRefused(HERO, "has 2049 pixels a side, and the limit is 2048");
    }

    @Test
    void trianglesAreCountedForEachUseInTheScene() {
        String model = """
                'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0, 'children': [1]}, {'mesh': 0}, {'mesh': 0}],
                'meshes': [{'primitives': [{'indices': 0}]}], 'accessors': [{'count': %d}]""";
        putHero(model.formatted(3 * 32_500));
        assertThat(verify(HERO).files()).contains("art/hero.glb");

        putHero(model.formatted(3 * 32_501));
        assertRefused(HERO, "art/hero.glb: it has 65002 triangles, and the limit is 65000");
    }

    @Test
    void anExtensionThatIsNotSupportedIsNamed() {
        putHero("'extensionsUsed': ['KHR_materials_sheen', 'KHR_texture_transform']");
        assertThat(verify(HERO).warnings())
                .filteredOn(warning -> warning.contains("KHR_"))
                .singleElement()
                .asString()
                .contains("KHR_materials_sheen is not supported");

        putHero("'extensionsRequired': ['KHR_draco_mesh_compression']");
        assertRefused(HERO, "it needs KHR_draco_mesh_compression");
    }

    @Test
    void aMisspeltNameAndADamagedFileAreErrors() {
        putHero("'animations': [{'name': 'Sneak'}], 'nodes': [{'name': 'Shield'}]");
        assertRefused("'hero': {'gltf': 'art/hero.glb', 'clips': {'run': 'Snaek'}}", "Did you mean \"Sneak\"");
        assertRefused("'hero': {'gltf': 'art/hero.glb', 'hide': 'Sword'}", "it has no node \"Sword\"");

        byte[] whole = files.get("art/hero.glb");
        for (int length : List.of(0, 11, 12, 21, whole.length - 1)) {
            files.put("art/hero.glb", Arrays.copyOf(whole, length));
            assertRefused(HERO, length < 12 ? "it is not a glTF file" : "it is cut short");
        }
    }

    @Test
    void aThemeCannotStrewAGltfLook() {
        putHero("'nodes': []");
        assertRefused(HERO + "}, 'themes': {'camp': {'litter': ['hero']}", "a theme cannot strew a glTF look");
    }

    private void putHero(String members) {
        byte[] text = json("{'asset': {'version': '2.0'}, " + members + "}").getBytes(UTF_8);
        ByteBuffer glb = ByteBuffer.allocate(20 + text.length).order(ByteOrder.LITTLE_ENDIAN);
        glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
        glb.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
        files.put("art/hero.glb", glb.array());
    }

    private void assertRefused(String looks, String cause) {
        assertThatThrownBy(() -> verify(looks)).hasMessageContaining(cause);
    }

    private GameCheck.Result verify(String looks) {
        String game = """
                {'format': 'orbfall-game', 'version': 1, 'id': 'a', 'start': 'a', 'looks': {%s}, 'rooms': {'a':
                  {'format': 'orbfall-level', 'version': 1, 'start': [0.5, 1, 0.5], 'terrain': ['2']}}}""";
        files.put(GameFiles.MANIFEST, json(game.formatted(looks)).getBytes(UTF_8));
        return GameCheck.verify(BundledContent.read(), new GameFiles() {
            @Override
            public int size(String path) {
                return files.containsKey(path) ? bytes(path).length : MISSING;
            }

            @Override
            public String text(String path) {
                return new String(bytes(path), UTF_8);
            }

            @Override
            public byte[] bytes(String path) {
                return files.get(path);
            }
        });
    }

    private static byte[] png(int width) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB), "png", bytes);
        return bytes.toByteArray();
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }
}
