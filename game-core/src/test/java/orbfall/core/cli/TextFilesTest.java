package orbfall.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, false",
        "UTF-32LE, true",
        "UTF-32LE, false",
        "UTF-32BE, true",
        "UTF-32BE, false",
        "windows-1252, false"
    })
    void accentsSurviveEveryEncoding(String charset, boolean marked, @TempDir Path folder) throws IOException {
        String text = "{\"name\":\"Zoë’s café\"}";
        Path file = folder.resolve("level.json");
        Files.writeString(file, (marked ? "\ufeff" : "") + text, Charset.forName(charset));
        assertThat(JsonParser.parse(TextFiles.read(file), new Problems("")).json())
                .hasToString(text);
    }
}
