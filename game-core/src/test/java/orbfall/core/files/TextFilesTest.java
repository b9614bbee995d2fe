package orbfall.core.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import orbfall.core.json.BadFileException;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
    private static final String TEXT = "{\"name\":\"Zoë’s café\"}";

    @TempDir
    private Path folder;

    private Path write(String charset, boolean marked) throws IOException {
        return Files.writeString(
                folder.resolve("level.json"), (marked ? "\ufeff" : "") + TEXT, Charset.forName(charset));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void accentsSurvive(String charset, boolean marked) throws IOException {
        assertThat(TextFiles.read(write(charset, marked))).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, false", "UTF-16LE, false", "UTF-16BE, false", "UTF-32LE, true", "UTF-32BE, true"})
    void anyOtherEncodingIsNamedAsTheCause(String charset, boolean marked) throws IOException {
        Path file = write(charset, marked);

        assertThatThrownBy(() -> TextFiles.read(file))
                .isInstanceOf(BadFileException.class)
                .hasMessageContainingAll("level.json", "encoding", "Save it as UTF-8");
    }
}
