package orbfall.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import orbfall.core.check.GameCheck;
import orbfall.core.files.GameSource;
import orbfall.core.session.BundledContent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A maker lists a game's text, translates it, and checks the translation. */
class LanguagesTest {
    private static final String FRENCH = "'languages': {'fr': 'fr.json'}";
    private static final String TRANSLATED = "'Moth': 'Phalène', 'Porch': 'Porche', 'oak staff': 'bâton'";

    @TempDir
    Path folder;

    private int status;

    private void write(String name, String json) throws IOException {
        Files.writeString(folder.resolve(name), json.replace('\'', '"'));
    }

    private void writeGame(String languages) throws IOException {
        write("game.json", """
                {'format': 'orbfall-game', 'version': 1, 'id': 'moth', 'title': 'Moth', 'start': 'porch', %s,
                 'models': {'oak_staff': {'extends': 'pipe'}},
                 'rooms': {'porch': {'name': 'Porch', 'start': [0.5, 1, 0.5], 'terrain': ['222'],
                   'triggers': [{'flag': 'end', 'do': [{'say': 'Press {jump}.'}, {'call': 'end_run'}]}]}}}""".formatted(languages));
    }

    private String run(String command, String... options) {
        StringWriter out = new StringWriter();
        String[] args = Stream.concat(Stream.of(command, folder.toString()), Stream.of(options))
                .toArray(String[]::new);
        status = Main.run(new PrintWriter(out), new PrintWriter(out), args);
        return out.toString();
    }

    @Test
    void theListOfTextsIsALanguageFileThatIsYetToBeTranslated() throws IOException {
        writeGame(FRENCH);
        // A shell makes the file that it redirects to before it runs the command.
        write("fr.json", "");
        String listed = run("text");
        assertThat(listed)
                .contains("\"Moth\": \"\"", "\"Porch\": \"\"", "\"Press {jump}.\": \"\"", "\"oak staff\": \"\"");

        write("fr.json", listed);
        assertThat(run("check")).contains("fr.json:1: warning: it does not translate 4 of the game's 4 texts");

        write("fr.json", "{'text': {" + TRANSLATED + "}}");
        assertThat(run("text", "--missing", "fr")).isEqualToIgnoringWhitespace("{\"text\": {\"Press {jump}.\": \"\"}}");
        assertThat(run("text", "--missing", "de")).contains("unknown language \"de\"");
    }

    @Test
    void aWholeTranslationPassesWithAByteOrderMarkAndComments() throws IOException {
        writeGame(FRENCH);
        write("fr.json", "\uFEFF// Français\r\n{'text': {" + TRANSLATED + ", 'Press {jump}.': 'Appuie sur {jump}.'}}");
        assertThat(run("check")).doesNotContain("fr.json");
        assertThat(status).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'text': {'Press {jump}.': 'Appuie sur {saut}.'}}  | 0 | the original has no {saut}
            {'text': {'Press {jump}.': 'Saute.'}}              | 0 | the translation leaves out {jump}
            {'text': {'Porche': 'Porche'}}                     | 0 | the game has no such text. Did you mean "Porch"?
            {'strings': {'pause.titel': 'Sieste'}}             | 0 | Did you mean "pause.title"?
            {'strings': {'hud.orbs': {'other': 'orbes'}}}      | 0 | the translation leaves out {count}
            {'text': {'Moth': {'un': 'a', 'other': 'b'}}}      | 0 | unknown plural form "un"
            {'text': {'Moth': {'one': 'Phalène'}}}             | 1 | the field "other" is required
            {'Moth': 'Phalène'}                                | 1 | a language file needs "text" or "strings"
            {'text': {'Moth': 'Phalène'                        | 1 | fr.json:1: error
            """)
    void aFaultInALanguageFileIsNamed(String file, int exit, String message) throws IOException {
        writeGame(FRENCH);
        write("fr.json", file);
        assertThat(run("check")).contains(message);
        assertThat(status).isEqualTo(exit);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "French", "fr_FR", "fr-", "f", "fr-FR-x", "pt--BR"})
    void aTagThatABrowserWouldRefuseIsAnError(String tag) throws IOException {
        writeGame("'language': '" + tag + "'");
        assertThat(run("check")).contains("is not a language tag");
        assertThat(status).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fr", "pt-BR", "zh-Hant", "zh-hans-cn", "es-419", "fil"})
    void aUsualTagPasses(String tag) throws IOException {
        writeGame("'language': '" + tag + "'");
        run("check");
        assertThat(status).isZero();
    }

    @Test
    void aTranslationLeavesTheGamesVersionAsItIsForReplays() throws IOException {
        writeGame("'language': 'en'");
        String before = rulesHash();
        writeGame(FRENCH);
        write("fr.json", "{'text': {" + TRANSLATED + "}}");
        assertThat(rulesHash()).isNotEmpty().isEqualTo(before);
    }

    private String rulesHash() {
        return GameCheck.verify(BundledContent.read(), GameSource.open(folder))
                .content()
                .rulesHash();
    }
}
