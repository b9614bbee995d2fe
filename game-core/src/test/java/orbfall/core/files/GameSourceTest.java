package orbfall.core.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import orbfall.core.Room;
import orbfall.core.SampleGame;
import orbfall.core.check.GameCheck;
import orbfall.core.json.BadFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameSourceTest {
    /** In a zip's directory: how an entry begins, and where in it the unpacked size is. */
    private static final String ENTRY = "PK\1\2";

    private static final int SIZE_OFFSET = 24;

    private static final String RULES = new SampleGame().verify().content().rulesHash();

    @TempDir
    Path folder;

    private static String rulesOf(Path game) {
        return GameCheck.verify(Room.CONTENT, GameSource.open(game)).content().rulesHash();
    }

    private Path zip(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("game.zip"), bytes);
    }

    private Path zipThatClaims(int size) throws IOException {
        byte[] bytes = new SampleGame().zip("");
        int entry = new String(bytes, StandardCharsets.ISO_8859_1).indexOf(ENTRY);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + SIZE_OFFSET, size);
        return zip(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "./", "rush/", "My Games\\rush\\", "jeu-é/"})
    void aZipIsReadHoweverItWasMade(String prefix) throws IOException {
        SampleGame game = new SampleGame();
        game.texts.replaceAll((path, text) -> "\ufeff" + text.replace("\n", "\r\n"));

        assertThat(rulesOf(zip(game.zip(prefix)))).isEqualTo(RULES);
    }

    @ParameterizedTest
    @CsvSource({"IBM437, mod\u00e8les.json", "UTF-8, mode\u0300les.json"})
    void aNameWithAnAccentIsFoundAsWindowsAndMacOsZipIt(String charset, String stored) throws IOException {
        SampleGame game = new SampleGame().edit("game.json", "models.json", "mod\u00e8les.json");
        game.texts.put(stored, game.texts.remove("models.json"));

        assertThat(rulesOf(zip(game.zip("", Charset.forName(charset))))).isEqualTo(RULES);
    }

    @Test
    void aZipThatWouldUnpackPastTheLimitIsRefusedUnread() throws IOException {
        Path zip = zipThatClaims(65 << 20);

        assertThatThrownBy(() -> GameSource.open(zip)).hasMessageEndingWith("larger than the limit of 64 MB");
    }

    @Test
    void aZipThatUnderstatesASizeIsDamaged() throws IOException {
        Path zip = zipThatClaims(10);

        assertThatThrownBy(() -> GameSource.open(zip)).hasMessageEndingWith("\"game.json\" is damaged");
    }

    @Test
    void aLinkOutOfTheFolderIsNotFollowed() throws IOException {
        Path game = new SampleGame().writeTo(folder.resolve("rush"));
        Path models = game.resolve("models.json");
        Files.createSymbolicLink(models, Files.move(models, folder.resolve("private.json")));

        assertThatThrownBy(() -> rulesOf(game))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("a link to a file outside the game's folder");
    }

    @Test
    void aFolderWithoutAGameSaysSo() {
        assertThatThrownBy(() -> rulesOf(folder)).hasMessageContaining("there is no file \"game.json\"");
    }
}
