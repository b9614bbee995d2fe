package orbfall.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadLabelsTest {
    @ParameterizedTest
    @CsvSource({
        "PLAYSTATION, Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
        "PLAYSTATION, 054c-09cc-Wireless Controller",
        "PLAYSTATION, DUALSHOCK 4 Wireless Controller Extended Gamepad",
        "PLAYSTATION, DualSense Wireless Controller Extended Gamepad",
        "PLAYSTATION, Wireless Controller Extended Gamepad",
        "NINTENDO, 57e-2009-Pro Controller",
        "NINTENDO, Pro Controller Extended Gamepad",
        "NINTENDO, Joy-Con (L/R) Extended Gamepad",
        "XBOX, Xbox Wireless Controller Extended Gamepad",
        "XBOX, Arcade Stick (STANDARD GAMEPAD Vendor: 1234 Product: 054c)",
        "XBOX, xinput"
    })
    void theMakerIsToldFromTheIdThatAnyBrowserGives(PadLabels labels, String id) {
        assertThat(PadLabels.of(id)).isEqualTo(labels);
    }
}
