package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class GltfIT {
    private static final String GAME = """
            {
              "format": "orbfall-game", "version": 1, "id": "banner", "start": "yard", "hero": "banner",
              "looks": { "banner": { "gltf": "art/banner.gltf" }, "lost": { "gltf": "art/lost.glb" } },
              "models": {
                "banner": { "extends": "wick", "look": "banner", "size": [0.6, 2, 0.6] },
                "herald": { "extends": "crate", "look": "banner", "scale": 0.1 },
                "lost": { "extends": "crate", "look": "lost" }
              },
              "rooms": { "yard": {
                "format": "orbfall-level", "version": 1, "start": [3.5, 1, 3.5],
                "terrain": ["2222222", "2222222", "2222222", "2222222", "2222222"],
                "entities": [{ "model": "lost", "at": [0.5, 1, 3.5] }, { "model": "herald", "id": "herald", "at": [6.5, 1, 0.5] }],
                "triggers": [{ "flag": "speak", "do": [{ "talk": "Halt.", "as": "Herald" }] }]
              } }
            }""";

    /** A square, red above and blue below. Its top follows a joint, which its clip "Attack" holds far to one side. */
    private static final String BANNER = """
            {
              "asset": { "version": "2.0" },
              "nodes": [{ "mesh": 0, "skin": 0 }, { "children": [2] }, {}],
              "skins": [{ "joints": [1, 2] }],
              "meshes": [{ "primitives": [{
                "mode": 5, "material": 0, "attributes": { "POSITION": 0, "TEXCOORD_0": 1, "WEIGHTS_0": 2, "JOINTS_0": 3 }
              }] }],
              "materials": [{ "doubleSided": true, "alphaMode": "BLEND", "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }],
              "textures": [{ "source": 0, "sampler": 0 }],
              "samplers": [{ "magFilter": 9728 }],
              "images": [{ "uri": "data:image/png;base64,%s" }],
              "animations": [{
                "name": "Armature|Attack",
                "samplers": [{ "input": 4, "output": 5 }],
                "channels": [{ "sampler": 0, "target": { "node": 2, "path": "translation" } }]
              }],
              "accessors": [
                { "bufferView": 0, "byteOffset": 0, "type": "VEC3", "count": 4, "componentType": 5126 },
                { "bufferView": 0, "byteOffset": 48, "type": "VEC2", "count": 4, "componentType": 5126 },
                { "bufferView": 0, "byteOffset": 80, "type": "VEC4", "count": 4, "componentType": 5126 },
                { "bufferView": 0, "byteOffset": 160, "type": "VEC4", "count": 4, "componentType": 5121 },
                { "bufferView": 0, "byteOffset": 144, "type": "SCALAR", "count": 1, "componentType": 5126 },
                { "bufferView": 0, "byteOffset": 148, "type": "VEC3", "count": 1, "componentType": 5126 }
              ],
              "bufferViews": [{ "buffer": 0, "byteLength": 176 }],
              "buffers": [{ "byteLength": 176, "uri": "data:application/octet-stream;base64,%s" }]
            }""";

    @Test
    void aGltfLookIsDrawnAsAnyOtherIsAndAMissingOneHasAStandIn() throws IOException {
        Browsers.write("banner/game.json", GAME);
        Browsers.write("banner/art/banner.gltf", BANNER.formatted(texture(), buffer()));
        try (GamePage game = new GamePage()) {
            List<String> fetched = new ArrayList<>();
            game.page.onRequest(request -> fetched.add(request.url()));
            game.manual();
            assertThat(fetched).as("for the adventure").noneMatch(url -> url.contains("gltf"));

            game.page.addInitScript(
                    "window.errors = []; addEventListener('orbfall-error', event => errors.push(event.detail.message), true)");
            game.embed("manual quality='high' game='../banner/game.json'").awaitReady();
            assertThat((String) game.eval("errors.join()")).startsWith("art/lost.glb: error: ");
            game.eval("game.step(60, { move: [0, 0.3] }); game.step(30, {})");

            BufferedImage atRest = picture(game);
            assertThat(count(atRest, GltfIT::isRed)).isGreaterThan(300);
            assertThat(mean(atRest, GltfIT::isRed).y)
                    .as("the texture's top")
                    .isLessThan(mean(atRest, GltfIT::isBlue).y - 8);
            assertThat(count(atRest, GltfIT::isMagenta)).as("the stand-in").isGreaterThan(30);

            loseAndRestoreContext(game);
            assertThat(count(picture(game), GltfIT::isRed)).isEqualTo(count(atRest, GltfIT::isRed));

            game.eval("game.step(1, { strike: true }); game.step(6, {})");
            BufferedImage striking = picture(game);
            assertThat(mean(striking, GltfIT::isRed).x - mean(striking, GltfIT::isBlue).x)
                    .as("the lean that the clip gives")
                    .isGreaterThan(15);

            game.eval("game.step(30, {}); game.damage('player', 1); game.step(1, {})");
            assertThat(count(picture(game), GltfIT::isRed)).as("in a hit flash").isZero();

            game.eval("game.step(120, {}); window.wantsPicture = true; game.setFlag('speak'); game.step(20, {})");
            game.awaitFrame();
            String portrait = (String) game.hud("portrait").evaluate("canvas => canvas.toDataURL().split(',')[1]");
            BufferedImage face =
                    ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(portrait)));
            assertThat(count(face, GltfIT::isRed)).isGreaterThan(face.getWidth() * face.getHeight() / 4);
        }
    }

    private static void loseAndRestoreContext(GamePage game) {
        game.eval("""
                window.context = game.shadowRoot.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
                context.loseContext()""");
        game.page.waitForFunction("game.state().paused");
        game.eval("context.restoreContext()");
        game.page.waitForFunction("(game.resume(), !game.state().paused)");
    }

    private static BufferedImage picture(GamePage game) throws IOException {
        game.page.locator(".hud").evaluate("hud => hud.hidden = true");
        BufferedImage picture = game.picture();
        game.eval("window.wantsPicture = false");
        return picture;
    }

    private static String texture() throws IOException {
        BufferedImage image = new BufferedImage(1, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 0xff0000);
        image.setRGB(0, 1, 0x0000ff);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return Base64.getEncoder().encodeToString(png.toByteArray());
    }

    private static String buffer() {
        ByteBuffer bytes = ByteBuffer.allocate(176).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer()
                .put(new float[] {-5, 0, 0, 5, 0, 0, -5, 10, 0, 5, 10, 0})
                .put(new float[] {0, 1, 1, 1, 0, 0, 1, 0})
                .put(new float[] {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
                .put(0)
                .put(new float[] {10, 0, 0});
        bytes.position(160).asIntBuffer().put(new int[] {0, 0, 1, 1});
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    private record Point(double x, double y) {}

    private static Point mean(BufferedImage picture, Predicate<Color> colour) {
        int width = picture.getWidth();
        return new Point(
                matching(picture, colour).map(at -> at % width).average().orElseThrow(),
                matching(picture, colour).map(at -> at / width).average().orElseThrow());
    }

    private static long count(BufferedImage picture, Predicate<Color> colour) {
        return matching(picture, colour).count();
    }

    private static IntStream matching(BufferedImage picture, Predicate<Color> colour) {
        int width = picture.getWidth();
        return IntStream.range(0, width * picture.getHeight())
                .filter(at -> colour.test(new Color(picture.getRGB(at % width, at / width))));
    }

    private static boolean isRed(Color c) {
        return c.getRed() > 150 && c.getGreen() < 50 && c.getBlue() < 60;
    }

    private static boolean isBlue(Color c) {
        return c.getBlue() > 150 && c.getRed() < 50 && c.getGreen() < 50;
    }

    private static boolean isMagenta(Color c) {
        return c.getRed() > 140 && c.getBlue() > 140 && c.getGreen() < 80;
    }
}
