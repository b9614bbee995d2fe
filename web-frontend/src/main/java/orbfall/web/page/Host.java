package orbfall.web.page;

import orbfall.render.gl.GraphicsDevice;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** The element's side of the bridge. {@code Host} in {@code element/host.js} describes the same object. */
public interface Host extends LuaInterpreter.Holder {
    /** The custom element, which takes the focus. */
    @JSProperty
    HTMLElement getElement();

    @JSProperty
    HTMLCanvasElement getCanvas();

    /** Draws on the canvas. */
    @JSProperty
    GraphicsDevice getDevice();

    boolean hasGpu();

    /** The layer over the canvas, which holds the HUD and the screens. */
    @JSProperty
    HTMLElement getOverlay();

    @JSProperty
    HudView getHud();

    @JSProperty
    ScreenView getScreens();

    @JSProperty
    ControlNames getControlNames();

    /** Only a game with a glTF look has one. */
    @JSProperty
    GltfView getGltf();

    /** In CSS pixels. */
    @JSProperty
    double getWidth();

    @JSProperty
    double getHeight();

    /** "auto", "low" or "high". */
    @JSProperty
    String getQuality();

    /** Where progress is kept; "none" for nowhere. */
    @JSProperty
    String getSaveKey();

    /** How many start, from 1 to 4. */
    @JSProperty
    int getPlayers();

    /** The seed for a new run. */
    int seed();

    /** Tells runs apart, on any machine. */
    String newRunId();

    /** Offers JSON as a file to download. */
    void offerFile(String name, String text);

    /** Asks the browser never to clear its storage, and tells the game if it will not promise that. */
    void persistStorage();

    /** As {@code requestAnimationFrame}, but a fault in the frame stops the game. */
    int requestFrame(AnimationFrameCallback callback);

    @JSProperty
    Listeners getListeners();

    /** Tells the other games on the page that the browser's storage has been written. */
    void saved();

    /** Whether time moves only by {@code step}. */
    @JSProperty
    boolean isManual();

    @JSProperty
    boolean isMuted();

    /** Whether enough of the game is on the screen to play it. */
    boolean isInView();

    /** The text of one of the game's files. At first there are no sounds, and no room but the first. */
    String file(String path);

    /** Whether the methods that are marked for {@code Part.REST} may be called. */
    boolean hasRestCode();

    /** Whether the figures and themes that the first room does not show are here, but for those in {@code later/}. */
    boolean hasAllFigures();

    boolean hasAllFiles();

    @JSFunctor
    interface Action extends JSObject {
        void run();
    }

    /** Runs an action once {@code OnDemand} methods may be called. If they cannot be fetched, it tells the player. */
    void whenExtrasHaveCome(Action action);

    /** The same, once the built-in rooms' walkthroughs are here too. */
    void whenWalkthroughsHaveCome(Action action);

    /** Null until the game has all its files. */
    @JSProperty
    @Nullable
    AudioOutput getAudio();

    /** Dispatches an event, given as JSON. */
    void publish(String event);

    void firstFrameDrawn();

    /** Runs one of the host's scripts with a context given as JSON. Returns why it failed, or null. */
    @Nullable
    String runScript(String name, String context);
}
