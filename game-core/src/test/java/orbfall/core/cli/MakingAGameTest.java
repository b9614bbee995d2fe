package orbfall.core.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import orbfall.core.check.GameCheck;
import orbfall.core.files.GameSource;
import orbfall.core.json.Json;
import orbfall.core.session.BundledContent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code new}, {@code serve} and {@code pack}, with a stand-in for the engine. {@code OwnGameIT} has the real one. */
class MakingAGameTest {
    @TempDir
    Path folder;

    private final StringWriter printed = new StringWriter();
    private Path game;
    private Engine engine;

    @BeforeEach
    void startAGame() throws IOException {
        game = folder.resolve("moth");
        assertThat(cli("new", game.toString())).isZero();
        write("jar/orbfall/engine/index.json", "{\"core.js\": \"\", \"lua.js\": \"lua\"}");
        write("jar/orbfall/engine/core.js", "core");
        write("jar/orbfall/engine/lua.js", "lua");
        write("jar/orbfall/engine/page.html", "<title>{{title}}</title><link href=\"{{icon}}\">");
        engine = new Engine(
                new URLClassLoader(new URL[] {folder.resolve("jar").toUri().toURL()}, null));
    }

    private int cli(String... args) {
        return Main.run(new PrintWriter(printed), new PrintWriter(printed), args);
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    private List<String> pack(Path zip) throws IOException {
        GameCheck.Result checked = GameCheck.verify(BundledContent.read(), GameSource.open(game));
        new PackedSite(checked.content().files(), checked.files(), engine).write(zip);
        try (ZipFile packed = new ZipFile(zip.toFile())) {
            return packed.stream().map(ZipEntry::getName).toList();
        }
    }

    private static String get(SiteServer server, String path, String host) throws IOException {
        URI address = URI.create(server.address());
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            String request = "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @ParameterizedTest
    @CsvSource({"night-owl, night-owl, Night Owl", "My Game (2), my-game-2, My Game (2)", "a_b, a-b, A B"})
    void aNewGameIsNamedForItsFolderAndHasNoWarnings(String name, String id, String title) {
        Path fresh = folder.resolve(name);
        cli("new", fresh.toString());

        GameCheck.Result checked = GameCheck.verify(BundledContent.read(), GameSource.open(fresh));

        assertThat(checked.warnings()).isEmpty();
        assertThat(checked.content().game.id()).isEqualTo(id);
        assertThat(checked.content().game.title()).isEqualTo(title);
        assertThat(fresh.resolve("schemas/game.schema.json")).exists();
    }

    @Test
    void newWritesNothingIfOneOfItsFilesIsThere() throws IOException {
        Path mine = write("other/rooms/summit.json", "mine");

        assertThat(cli("new", folder.resolve("other").toString())).isOne();

        assertThat(printed.toString()).contains(mine + ": error: it is there already");
        assertThat(mine).hasContent("mine");
        assertThat(folder.resolve("other/game.json")).doesNotExist();
    }

    @Test
    void aPackHasWhatTheGameNamesAndItsLicencesAndNothingElse() throws IOException {
        write("moth/notes.txt", "private");
        write("moth/LICENSE.md", "terms");
        write("moth/drafts/LICENSE", "terms");

        assertThat(pack(folder.resolve("out.zip")))
                .containsExactlyInAnyOrder(
                        "index.html",
                        "game/game.json",
                        "game/rooms/garden.json",
                        "game/rooms/gatehouse.json",
                        "game/rooms/summit.json",
                        "game/LICENSE.md",
                        "engine/core.js");
        assertThat(cli("check", folder.resolve("out.zip").toString())).isZero();
    }

    @Test
    void aRoomThatHasLuaBringsItsPartOfTheEngine() throws IOException {
        Path room = game.resolve("rooms/summit.json");
        Files.writeString(room, Files.readString(room).replace("\"goal\"", "\"lua\": {}, \"goal\""));

        assertThat(pack(folder.resolve("out.zip"))).contains("engine/lua.js");
    }

    @Test
    void packReplacesOnlyAZipThatItWrote() throws IOException {
        Path mine = write("mine.zip", "mine");

        assertThat(pack(folder.resolve("out.zip"))).isEqualTo(pack(folder.resolve("out.zip")));
        assertThatThrownBy(() -> pack(mine)).hasMessageContaining("pack did not write it");
        assertThat(mine).hasContent("mine");
    }

    @Test
    void aTitleStaysTextAndAnIconsPathIsEncoded() {
        Json manifest = Json.object().put("title", "<b>\"$1\" & {{icon}}").put("icon", "art\\my icon#1.png");

        assertThat(new String(GamePage.of(manifest, engine), UTF_8))
                .isEqualTo("<title>&lt;b&gt;&quot;$1&quot; &amp; {{icon}}</title>"
                        + "<link href=\"game/art/my%20icon%231.png\">");
    }

    @Test
    void serveGivesOnlyTheGamesFolderAndOnlyByThisMachinesName() throws IOException {
        write("beside.txt", "private");
        try (SiteServer server =
                new SiteServer(new LiveSite(game, engine, new PrintWriter(printed)), 0, new LocalRequestsOnly())) {
            assertThat(get(server, "/", "localhost")).contains("<title>Moth</title>");
            assertThat(get(server, "/game/rooms/garden.json", "127.0.0.1:1")).contains("The Garden");
            assertThat(get(server, "/game/../beside.txt", "localhost")).startsWith("HTTP/1.1 404");
            assertThat(get(server, "/game/game.json", "elsewhere.test")).startsWith("HTTP/1.1 403");

            write("moth/game.json", "{");
            assertThat(get(server, "/", "localhost")).startsWith("HTTP/1.1 200");
            assertThat(printed.toString()).contains("game.json:1: error:");
        }
    }
}
