package orbfall.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    private static Field parse(String text) {
        return JsonParser.parse(text, new Problems("file.json"));
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        String text = "{\"a\":[1,-2.5,3e2,true,null],\"b\":\"quote \\\" slash \\\\ line \\n bell \\u0007 é\",\"c\":{}}";
        assertThat(parse(text).json()).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0.1", "-17.25", "0.0916667", "1e3", "12.5E-2", "123456.789012", "0.000001", "2e+1"})
    void numbersReadAsTheJvmReadsThem(String number) {
        assertThat(parse(number).number(Double.NaN)).isEqualTo(Double.parseDouble(number));
    }

    @ParameterizedTest
    @CsvSource({"1.5, 1.5", "-0.0000001, 0", "2.0000004, 2", "0.05, 0.05", "-3.1415926, -3.141593"})
    void numbersAreWrittenToSixPlaces(double number, String text) {
        assertThat(Json.of(number)).hasToString(text);
    }

    @Test
    void marksCommentsAndTrailingCommasAreRead() {
        String text = "\ufeff{ // a note\r\n \"a\": [1, 2,], /* another */ }";
        assertThat(parse(text).json()).hasToString("{\"a\":[1,2]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    {"a": 1 "b": 2}  | column 9: expected a comma or '}', but found '"'
                    {“a”: 1}         | column 2: found a curly quote
                    {'a': 1}         | column 2: found a single quote
                    {"a": [1, 2      | the file ends too soon
                    {"a": "open}     | this text has no closing quote
                    {"a": 1.}        | expected a digit
                    {"a": "\\q"}     | after a backslash
                    {} {}            | expected the end of the file
                    /* open          | this comment has no closing */
                    """)
    void aSyntaxErrorNamesItsLineAndCause(String text, String cause) {
        assertThatThrownBy(() -> parse("\n\n" + text)).hasMessageContainingAll("file.json:3: error:", cause);
    }

    @Test
    void aMissingCommaIsReportedOnTheLineThatLacksIt() {
        assertThatThrownBy(() -> parse("{\n\"a\": 1\n\n\"b\": 2}"))
                .hasMessageContainingAll("file.json:2: error:", "expected a comma or '}' at the end of this line");
    }

    @Test
    void nestingIsLimitedTo64() {
        assertThat(parse("[".repeat(64) + "]".repeat(64)).items()).hasSize(1);
        assertThatThrownBy(() -> parse("[".repeat(1_000_000))).hasMessageContaining("limit of 64");
    }

    @Test
    void sizeIsLimitedTo4Mb() {
        assertThatThrownBy(() -> parse(" ".repeat(4 * 1024 * 1024) + "1")).hasMessageContaining("limit of 4 MB");
    }
}
