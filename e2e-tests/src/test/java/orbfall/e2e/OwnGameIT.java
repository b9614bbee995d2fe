package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.list;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tutorial's game: served, packed, and loaded by the element in each of its forms. */
@Tag("untimed")
class OwnGameIT {
    @TempDir
    static Path folder;

    private static Tutorial tutorial;

    @BeforeAll
    static void followTheTutorial() throws Exception {
        tutorial = new Tutorial(folder);
        tutorial.follow();
        Folders.copy(folder, Browsers.SERVED.resolve("games"), "");
    }

    @AfterAll
    static void stopServing() {
        tutorial.close();
    }

    /** A game of one room from JSON that may use single quotes. */
    private static String game(String fields) {
        return ("{'format': 'orbfall-game', 'version': 1, 'id': 'tiny', 'start': 'a',\n" + fields + "}")
                .replace('\'', '"');
    }

    private static String inOneRoom(String fields) {
        return game("'rooms': {'a': " + GamePage.level("'name': 'A'") + "},\n" + fields);
    }

    /** What {@code load} rejects with for the game in a folder of the site. */
    private static String refusalOf(GamePage page, String path) {
        return (String) page.page.evaluate(
                "path => game.load(new URL('../games/' + path, location)).then(() => 'it loaded', error => error.message)",
                path);
    }

    private static GamePage playingMoth() {
        GamePage page = new GamePage()
                .embed("manual quality='low' game='../games/moth'")
                .awaitReady();
        page.eval(
                "window.errors = []; game.addEventListener('orbfall-error', ({ detail }) => errors.push(detail.message))");
        return page;
    }

    @Test
    void serveShowsTheGameAsItIsOnDiskAtEachReload() throws IOException {
        try (GamePage page = new GamePage().open(tutorial.address()).awaitReady()) {
            assertThat(page.eval("[document.title, game.state().room]")).isEqualTo(List.of("Moth", "garden"));

            Path manifest = folder.resolve("moth/game.json");
            Files.writeString(manifest, Files.readString(manifest).replace("rooms/pond.json", "rooms/pnod.json"));
            page.open(tutorial.address());

            assertThat(page.page.innerText(".error:visible")).contains("game.json:", "rooms/pnod.json");
        }
    }

    @Test
    void thePackedGamePlaysFromASubPathInASandboxedFrame() throws IOException {
        for (String sandbox : List.of(PackedGame.WITH_ORIGIN, PackedGame.WITHOUT_ORIGIN)) {
            try (PackedGame packed = new PackedGame(folder.resolve("moth-web.zip"), sandbox)) {
                packed.play();
                assertThat(packed.frame.evaluate("[document.title, game.state().room]"))
                        .isEqualTo(List.of("Moth", "garden"));
            }
        }
    }

    @Test
    void thePackedGameHasTheLicencesAndNothingOfTheAdventure() throws IOException {
        try (ZipFile zip = new ZipFile(folder.resolve("moth-web.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains(
                            "index.html",
                            "game/scripts/ring.lua",
                            "game/art/icon.svg",
                            "engine/LICENSE",
                            "engine/LICENSE-fonts.txt")
                    .noneMatch(name -> name.matches(
                            ".*(/(first|figures|editions|walkthroughs|gltf|zip)-|schema|manifest|worker).*"));
        }
    }

    @Test
    void aGameLoadsFromAZipATextAFileOrAnObject() {
        try (GamePage page = new GamePage()) {
            List<String> requests = new ArrayList<>();
            page.page.onRequest(request -> requests.add(request.url()));
            page.embed("manual quality='low' game='../games/moth-web.zip'").awaitReady();
            assertThat(page.eval("game.state().room")).isEqualTo("garden");
            assertThat(requests).noneMatch(url -> url.contains("/first-"));

            String text = inOneRoom("'title': 'Tiny'");
            assertThat(page.load(text).eval("game.state().room")).isEqualTo("a");
            assertThat(refusalOf(page, "moth/game.json")).isEqualTo("it loaded");
            assertThat(page.eval("game.state().room")).isEqualTo("garden");
            page.page.evaluate("text => game.load(JSON.parse(text))", text);
            assertThat(page.number("game.step(30, { move: [1, 0] }); game.state().player.at[0]"))
                    .isGreaterThan(2.5);

            page.load(GamePage.level("'id': 'lone'"));
            assertThat(page.eval("game.state().room")).isEqualTo("lone");
            assertThat(page.page.locator(".overlay").count()).isOne();
        }
    }

    @Test
    void aRefusedGameNamesTheFileAndTheCauseAndTheRunningOneGoesOn() throws IOException {
        Browsers.write("games/secret.json", GamePage.level("'name': 'Secret'"));
        Browsers.write("games/outside/game.json", game("'rooms': {'a': '../secret.json'}"));
        Browsers.write("games/missing/game.json", game("'rooms': {'a': 'a.json'}"));
        Browsers.write("games/damaged/game.json", game("'rooms': {'a': 'a.json'}"));
        Browsers.write("games/damaged/a.json", "{\n\"format\": ");
        String rooms = IntStream.range(0, 1000)
                .mapToObj(i -> "'r" + i + "': 'r" + i + ".json'")
                .collect(Collectors.joining(","));
        Browsers.write("games/many/game.json", game("'rooms': {'a': 'a.json', " + rooms + "}"));
        Browsers.write("games/large/game.json", game("'rooms': {'a': 'a.json'}"));
        try (RandomAccessFile large = new RandomAccessFile(
                Browsers.SERVED.resolve("games/large/a.json").toFile(), "rw")) {
            large.setLength((64 << 20) + 1);
        }
        Browsers.write("games/cut.zip", "PK\3\4 and no more");

        try (GamePage page = playingMoth()) {
            List<String> requests = new ArrayList<>();
            page.page.onRequest(request -> requests.add(request.url()));
            Object hash = page.eval("game.step(20, { move: [1, 0] }); game.state().hash");

            assertThat(refusalOf(page, "nowhere/")).contains("nowhere/game.json: error: there is no such file");
            assertThat(refusalOf(page, "outside/")).contains("game.json:2: error: rooms.a", "game's folder");
            assertThat(refusalOf(page, "missing/")).contains("game.json:2: error: rooms.a", "a.json");
            assertThat(refusalOf(page, "damaged/")).startsWith("a.json:2: error:");
            assertThat(refusalOf(page, "many/")).contains("1001 rooms are more than the limit of 1000");
            assertThat(refusalOf(page, "large/")).startsWith("a.json: error:").contains("limit of 64 MB");
            assertThat(refusalOf(page, "cut.zip")).contains("cut.zip: error: the zip is damaged");

            assertThat(requests).noneMatch(url -> url.contains("secret") || url.contains("many/r"));
            assertThat((List<?>) page.eval("errors")).hasSize(7);
            assertThat(page.eval("game.state().hash")).isEqualTo(hash);
            assertThat(page.number("game.step(1); game.state().tick")).isEqualTo(21);
        }
    }

    @Test
    void aBadAssetIsNamedWithItsCauseAndTheGamePlaysWithoutIt() throws IOException {
        Browsers.write("games/art/game.json", inOneRoom("""
                'poster': 'gone.png', 'logo': 'cut.png', 'style': {'textFont': 'cut.woff2'},
                'hud': {'counters': [{'show': 'coins', 'icon': 'wide.png'}]}"""));
        Browsers.write("games/art/cut.png", "no picture");
        Browsers.write("games/art/cut.woff2", "no font");
        BufferedImage wide = new BufferedImage(4097, 1, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(wide, "png", Browsers.SERVED.resolve("games/art/wide.png").toFile());

        try (GamePage page = playingMoth()) {
            assertThat(refusalOf(page, "art/")).isEqualTo("it loaded");

            assertThat(page.eval("errors.sort()"))
                    .asInstanceOf(list(String.class))
                    .satisfiesExactly(
                            error -> assertThat(error).startsWith("cut.png: error: it is not a PNG"),
                            error -> assertThat(error).startsWith("cut.woff2: error: it is damaged"),
                            error -> assertThat(error).startsWith("gone.png: error: there is no such file"),
                            error -> assertThat(error)
                                    .startsWith("wide.png: error:")
                                    .contains("4097", "limit"));
            assertThat(page.number("game.step(30, { move: [1, 0] }); game.state().player.at[0]"))
                    .isGreaterThan(2.5);
        }
    }

    @Test
    void aLaterLoadTakesThePlaceOfOneThatIsOnItsWay() {
        try (GamePage page = playingMoth()) {
            Object outcomes = page.page.evaluate("""
                    async text => (await Promise.allSettled([game.load(new URL('../games/moth/', location)), game.load(text)]))
                      .map(outcome => outcome.status)""", inOneRoom("'title': 'Tiny'"));

            assertThat(outcomes).isEqualTo(List.of("rejected", "fulfilled"));
            assertThat(page.eval("[game.state().room, ...errors]")).isEqualTo(List.of("a"));
        }
    }
}
