package orbfall.web.editor;

import orbfall.core.json.BadFileException;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.render.Camera;
import orbfall.render.Frame;
import orbfall.render.InstanceBatches;
import orbfall.render.Quality;
import orbfall.render.gl.GuestRenderer;
import orbfall.render.gl.Renderer;
import orbfall.web.bridge.FetchedFiles;
import orbfall.web.content.ContentFiles;
import orbfall.web.look.Looks;
import orbfall.web.loop.GltfPasses;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** Draws the room that is being edited, as the game would. {@code editor/engine/picture.js} calls it. */
public final class EditorView {

    private final EditorPage page;
    private final Content library;
    private final Looks looks;
    private final Quality quality;
    private final Frame frame = new Frame();
    private Content content;
    private Renderer renderer;
    private @Nullable GltfPasses gltf;
    private @Nullable RoomPicture picture;

    EditorView(EditorPage page, Content library) {
        this.page = page;
        this.library = library;
        content = library;
        looks = new Looks(new ContentFiles(page::library, () -> true));
        quality = page.hasGpu() ? Quality.HIGH : Quality.LOW;
        renderer = newRenderer();
    }

    /** Has rooms drawn as levels by themselves. */
    @JSExport
    public void useLibrary() {
        content = library;
    }

    /** Has them drawn as those of the page's game, unless its file has errors. Returns its glTF looks as JSON. */
    @JSExport
    public String useGame() {
        try {
            content = library.withGame(new FetchedFiles(page), new Problems(GameFiles.MANIFEST));
        } catch (BadFileException e) {
            // The checker reports them, and the game is drawn as it last was.
        }
        return content.game.art().gltfLooks().toString();
    }

    /** Call when the page has a new renderer of glTF looks. */
    @JSExport
    public void resetGltf() {
        gltf = null;
    }

    /** Call when the browser has given a lost context back. */
    @JSExport
    public void resetGraphics() {
        renderer = newRenderer();
    }

    /** Takes a level to draw, even one with errors. Returns false if it is too broken for that. */
    @JSExport
    public boolean show(String text) {
        Level level = read(text);
        if (level != null && (picture == null || !picture.follow(level))) {
            if (picture != null) {
                picture.discard();
            }
            picture = new RoomPicture(level, looks, quality);
        }
        return level != null;
    }

    /** Until the next {@link #show}. {@code placement} counts the level's entities, and then those of its waves. */
    @JSExport
    public void pose(int placement, String animation, int animationFrame) {
        if (picture != null) {
            picture.scene().pose(placement, animation, animationFrame);
        }
    }

    /** As the fields of {@link Camera}. */
    @JSExport
    public void aim(float x, float y, float z, float distance, float heading, float pitch) {
        Camera camera = frame.camera;
        camera.focus.set(x, y, z);
        camera.distance = distance;
        camera.heading = heading;
        camera.pitch = pitch;
    }

    /** Returns false if some of the land is left for another call. */
    @JSExport
    public boolean draw(int width, int height, float lens) {
        if (picture == null) {
            return true;
        }
        frame.camera.lens = lens;
        frame.camera.aim((float) width / height);
        boolean isWhole = picture.compose(frame);
        renderer.draw(frame, width, height);
        return isWhole;
    }

    /** Draws a {@link Thumbnail} at the canvas's bottom left, over the room. Returns whether it could. */
    @JSExport
    public boolean drawThumbnail(String text, int side) {
        Level level = read(text);
        if (level != null) {
            RoomPicture small = new RoomPicture(level, looks, quality);
            renderer.draw(Thumbnail.of(small, looks), side, side);
            small.discard();
        }
        return level != null;
    }

    private @Nullable Level read(String text) {
        try {
            Level level = LevelReader.read(JsonParser.parse(text, new Problems("level")), content, Realm.MAIN);
            return level.terrain().width > 0 ? level : null;
        } catch (BadFileException e) {
            return null;
        }
    }

    private Renderer newRenderer() {
        return new Renderer(page.getDevice(), this::drawGltf);
    }

    private void drawGltf(InstanceBatches instances, int pass, Renderer caller) {
        if (gltf == null) {
            gltf = new GltfPasses(page.getDevice(), page.getGltf());
        }
        if (pass == GuestRenderer.POSE) {
            gltf.pose(instances, quality);
        } else {
            gltf.draw(pass, caller);
        }
    }
}
