package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the game's WebAssembly module holds and needs. */
@Tag("untimed")
class ModuleIT {
    @Test
    void itIsAtMost186KilobytesGzipped() throws IOException {
        assertThat(DownloadIT.gzipped(List.of(Browsers.asset("orbfall.wasm")))).isLessThanOrEqualTo(186_000);
    }

    @Test
    void theExtrasAreAtMost45KilobytesGzipped() throws IOException {
        assertThat(DownloadIT.gzipped(List.of(Browsers.asset("extras-code.bin"), Browsers.asset("extras.bin"))))
                .isLessThanOrEqualTo(45_000);
    }

    /** It also links every toString, and the tables that format a double: 15 kB in all. */
    @Test
    void theGameNeverTurnsAnObjectOfUnknownClassIntoText() throws IOException {
        String game =
                Files.readString(Browsers.DIST.resolve(Browsers.asset("orbfall.wasm")), StandardCharsets.ISO_8859_1);

        assertThat(game.contains("orbfall.core.world.Entity"))
                .as(
                        "the module has its classes' names. Is a collection's item given to String.valueOf, or concatenated?")
                .isFalse();
    }

    @Test
    void theBrowserProbeNeedsEveryFeatureThatTheModuleMayUse() throws Exception {
        String unneeded = Commands.run(Path.of(".."), "node", "--input-type=module", "--eval", """
                import binaryen from 'binaryen';
                import { FEATURES, FEATURE_SET, assembleProbe } from './build-tools/src/main/js/features.js';
                const isValidWithout = (feature) => {
                  const probe = binaryen.readBinary(new Uint8Array(assembleProbe()), FEATURE_SET);
                  probe.setFeatures(FEATURE_SET & ~feature);
                  return probe.validate();
                };
                const unneeded = Object.entries({ none: 0, ...FEATURES }).filter(([, feature]) => isValidWithout(feature));
                console.log(`Valid without: ${unneeded.map(([name]) => name)}.`);""");

        assertThat(unneeded).contains("Valid without: none.");
    }
}
