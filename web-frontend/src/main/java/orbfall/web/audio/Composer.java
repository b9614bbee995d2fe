package orbfall.web.audio;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.math.Rng;

/**
 * Turns a song's few verses into as many bars as are wanted. Each pass through a verse treats it another way, and each
 * round of the form changes key, instruments and ornaments, so that it stays familiar without looping.
 */
final class Composer {
    /**
     * @param step from the start of its bar
     * @param pitch semitones from the A at 440
     */
    record Note(SynthPatch instrument, int step, int length, int pitch, float gain) {}

    private enum Treatment {
        /** The tune over the harp alone. */
        BARE,
        FULL,
        /** The tune, with its long notes broken up. */
        ORNAMENTED,
        /** The tune, with a second lead below it. */
        DUET,
        /** A new tune over the same chords. */
        IMPROVISED,
        /** No tune at all, which is what makes a long listen bearable. */
        BREATH
    }

    private static final List<Treatment> FORM = List.of(
            Treatment.BARE,
            Treatment.FULL,
            Treatment.DUET,
            Treatment.IMPROVISED,
            Treatment.BREATH,
            Treatment.ORNAMENTED,
            Treatment.FULL,
            Treatment.IMPROVISED,
            Treatment.BREATH);

    /** Semitones from the song's key, for each round of the form. */
    private static final List<Integer> KEYS = List.of(0, 2, -3, 0, -2);

    private static final int OCTAVE = 7;

    // The degrees that an improvised tune keeps between.
    private static final int LOWEST = 1;
    private static final int HIGHEST = 11;

    private final Song song;
    private final Rng random;
    private final List<Note> notes = new ArrayList<>();
    private int pass = -1;
    private int bar;
    private NoteSequence tune = new NoteSequence(List.of(), 0);

    Composer(Song song, long seed) {
        this.song = song;
        random = new Rng(seed);
    }

    /** The next bar's notes, valid until the next call. In a fight the drums and the bass never rest. */
    List<Note> nextBar(boolean isFight) {
        if (bar * song.stepsPerBar() == tune.steps()) {
            pass++;
            bar = 0;
            tune = treat(verse().tune());
        }
        Treatment treatment = FORM.get(pass % FORM.size());
        boolean isQuiet = treatment == Treatment.BARE || treatment == Treatment.BREATH;
        notes.clear();
        addTune(treatment);
        addArpeggio(treatment == Treatment.BREATH ? 0.6 : isQuiet ? 1 : 0.85);
        if (treatment != Treatment.BARE) {
            addChord();
        }
        if (!isQuiet || isFight) {
            addRhythm(isFight);
        }
        bar++;
        return notes;
    }

    private Song.Verse verse() {
        return song.verses().get(pass % song.verses().size());
    }

    /** The chord's root, taken from below where that keeps it near the tonic. */
    private int chordAt(int step) {
        int root = verse().chords().tones().get(step / song.stepsPerBar()).degree();
        return root > 4 ? root - OCTAVE : root;
    }

    private int chord() {
        return chordAt(bar * song.stepsPerBar());
    }

    private NoteSequence treat(NoteSequence written) {
        return switch (FORM.get(pass % FORM.size())) {
            case BARE, FULL, DUET -> written;
            case ORNAMENTED -> ornament(written);
            case IMPROVISED -> improvise(written);
            case BREATH -> new NoteSequence(List.of(), written.steps());
        };
    }

    /** Ornaments a tune: the last step of some long notes becomes a passing note into the next. */
    private NoteSequence ornament(NoteSequence written) {
        List<NoteSequence.Tone> tones = new ArrayList<>();
        for (int i = 0; i < written.tones().size(); i++) {
            NoteSequence.Tone tone = written.tones().get(i);
            if (tone.length() > 1 && i + 1 < written.tones().size() && random.chance(0.55)) {
                int next = written.tones().get(i + 1).degree();
                tones.add(new NoteSequence.Tone(tone.step(), tone.length() - 1, tone.degree()));
                tones.add(new NoteSequence.Tone(
                        tone.step() + tone.length() - 1, 1, next + (next > tone.degree() + 1 ? -1 : 1)));
            } else {
                tones.add(tone);
            }
        }
        return new NoteSequence(tones, written.steps());
    }

    /** Keeps the written rhythm, and so its phrases. It moves by step, and comes to rest only on notes of the chord. */
    private NoteSequence improvise(NoteSequence written) {
        List<NoteSequence.Tone> tones = new ArrayList<>();
        int degree = 3 + random.below(5);
        int direction = 1;
        for (NoteSequence.Tone tone : written.tones()) {
            direction =
                    degree >= HIGHEST - 2 ? -1 : degree <= LOWEST + 2 ? 1 : random.chance(0.3) ? -direction : direction;
            degree += direction;
            if (tone.length() > 1 || tone.step() % song.stepsPerBar() == 0) {
                degree = nextChordTone(degree, direction, chordAt(tone.step()));
            }
            tones.add(new NoteSequence.Tone(tone.step(), tone.length(), degree));
        }
        return new NoteSequence(tones, written.steps());
    }

    private static int nextChordTone(int from, int direction, int chord) {
        int degree = from;
        while (!isInChord(degree, chord)) {
            degree += direction;
        }
        return degree;
    }

    static boolean isInChord(int degree, int chord) {
        int above = Math.floorMod(degree - chord, OCTAVE);
        return above == 0 || above == 2 || above == 4;
    }

    private void addTune(Treatment treatment) {
        int turn = pass / 2 + pass / FORM.size();
        for (NoteSequence.Tone tone : tune.tones()) {
            int step = tone.step() - bar * song.stepsPerBar();
            if (step >= 0 && step < song.stepsPerBar()) {
                add(lead(turn), step, tone.length(), tone.degree(), 1);
                if (treatment == Treatment.DUET && tone.length() > 1) {
                    add(lead(turn + 1), step, tone.length(), nextChordTone(tone.degree() - 2, -1, chord()), 0.6f);
                }
            }
        }
    }

    private SynthPatch lead(int turn) {
        return song.leads().get(turn % song.leads().size());
    }

    private void addArpeggio(double fullness) {
        for (NoteSequence.Tone tone : song.arpeggio().line().tones()) {
            if (tone.step() == 0 || random.chance(fullness)) {
                add(song.arpeggio().instrument(), tone.step(), tone.length(), chord() + tone.degree() - OCTAVE, 0.6f);
            }
        }
    }

    /** Folded into one octave, so that one chord leads smoothly to the next. */
    private void addChord() {
        for (int above = 0; above <= 4; above += 2) {
            add(song.pad(), 0, song.stepsPerBar(), Math.floorMod(chord() + above, OCTAVE) - OCTAVE, 1);
        }
    }

    private void addRhythm(boolean isFight) {
        for (NoteSequence.Tone tone : song.bassline().line().tones()) {
            add(song.bassline().instrument(), tone.step(), tone.length(), chord() + tone.degree() - 2 * OCTAVE, 1);
        }
        // The first drum is always there, and the rest are kept for fights. A drum's digit is its strength.
        for (Song.Part drum : song.drums().subList(0, isFight ? song.drums().size() : 1)) {
            for (NoteSequence.Tone tone : drum.line().tones()) {
                notes.add(new Note(drum.instrument(), tone.step(), 1, 0, (tone.degree() + 1) / 9f));
            }
        }
    }

    private void add(SynthPatch instrument, int step, int length, int degree, float gain) {
        int key = KEYS.get(pass / FORM.size() % KEYS.size());
        float touch = (step == 0 ? 1 : 0.88f) * (float) random.between(0.88, 1);
        notes.add(new Note(instrument, step, length, song.pitch(degree) + key, gain * touch));
    }
}
