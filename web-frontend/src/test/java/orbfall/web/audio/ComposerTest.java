package orbfall.web.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import orbfall.core.json.Words;
import orbfall.core.level.Theme;
import orbfall.web.Shipped;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ComposerTest {
    private static final SoundBank BANK = new SoundBank(Shipped.FILES);

    static Stream<String> songs() {
        return Stream.concat(Words.ofAll(Theme.values()).stream(), Stream.of("boss"));
    }

    private static List<List<Composer.Note>> tenMinutes(Song song, boolean isFight) {
        Composer composer = new Composer(song, 1);
        return Stream.generate(() -> List.copyOf(composer.nextBar(isFight)))
                .limit((long) (600 / song.stepSeconds() / song.stepsPerBar()))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("songs")
    void inTenMinutesNoEightBarsComeBackTheSameAndNoBarIsEmpty(String name) {
        List<List<Composer.Note>> bars = tenMinutes(BANK.song(name), false);
        List<String> passes = new ArrayList<>();
        for (int bar = 0; bar + 8 <= bars.size(); bar += 8) {
            // Without their strengths, which always differ a little.
            passes.add(bars.subList(bar, bar + 8).stream()
                    .flatMap(List::stream)
                    .map(note -> note.instrument().name() + note.step() + ":" + note.pitch())
                    .toList()
                    .toString());
        }

        assertThat(passes).hasSizeGreaterThan(15).doesNotHaveDuplicates();
        assertThat(bars).noneMatch(List::isEmpty);
        assertThat(bars.stream().flatMap(List::stream)).allMatch(note -> note.pitch() >= -42 && note.pitch() <= 24);
    }

    @ParameterizedTest
    @MethodSource("songs")
    void eachBarOfATuneBeginsInItsChord(String name) {
        Song song = BANK.song(name);
        for (Song.Verse verse : song.verses()) {
            for (NoteSequence.Tone tone : verse.tune().tones()) {
                int chord = verse.chords()
                        .tones()
                        .get(tone.step() / song.stepsPerBar())
                        .degree();

                assertThat(tone.step() % song.stepsPerBar() > 0 || Composer.isInChord(tone.degree(), chord))
                        .as("%s", tone)
                        .isTrue();
            }
        }
    }

    @Test
    void aFightBringsInTheDrums() {
        Song song = BANK.song("meadow");

        assertThat(tenMinutes(song, true))
                .allMatch(bar ->
                        bar.stream().anyMatch(note -> note.instrument().name().equals("kick")));
        assertThat(tenMinutes(song, false).stream().flatMap(List::stream))
                .noneMatch(note -> note.instrument().name().equals("kick"));
    }
}
