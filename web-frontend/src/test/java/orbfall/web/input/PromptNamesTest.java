package orbfall.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import orbfall.core.check.NameCheck;
import orbfall.core.json.Words;
import org.junit.jupiter.api.Test;

class PromptNamesTest {
    @Test
    void levelsAreCheckedAgainstTheWordsThatBecomeKeys() {
        assertThat(NameCheck.PROMPTS)
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(Stream.of("move"), Control.ALL.stream().map(Words::of))
                                .toList());
    }
}
