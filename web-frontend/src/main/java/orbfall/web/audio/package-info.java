/** Internal: sound and music. Only {@code Mixer} and {@code Synth} touch Web Audio; the rest decide what to play. */
@NullMarked
package orbfall.web.audio;

import org.jspecify.annotations.NullMarked;
