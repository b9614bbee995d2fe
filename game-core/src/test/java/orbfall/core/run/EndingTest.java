package orbfall.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingTest {
    @ParameterizedTest
    @CsvSource({
        "11, 12, false, dim",
        "12, 0, false, restored",
        "12, 11, false, restored",
        "12, 12, false, radiant",
        "12, 12, true, counterfeit"
    })
    void theEndingIsTheFirstThatFits(int main, int parallel, boolean isOneFalse, String ending) {
        Room room =
                Room.flat(4, 3).with("'triggers': [{'flag': 'won', 'do': [{'call': 'end_run'}, {'call': 'end_run'}]}]");
        for (int id = 0; id < 12; id++) {
            for (int offset : new int[] {0, 128, 256}) {
                if (id < (offset == 0 ? main : parallel)) {
                    int orbId = id + offset;
                    room.entity(
                            "orb" + orbId,
                            isOneFalse && orbId == 5 ? "false_orb" : "orb",
                            1.5,
                            1,
                            1.5,
                            "'orbId': " + orbId);
                }
            }
        }

        Play play = room.play().idle(2).setFlag("won", true).idle(2);

        assertThat(play.events("ending"))
                .extracting(event -> event.get("ending"))
                .containsExactly(ending);
        assertThat(play.saw("finished")).isTrue();
    }
}
