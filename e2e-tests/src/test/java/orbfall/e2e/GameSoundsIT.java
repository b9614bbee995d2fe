package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Listens to a maker's game through an offline audio context. Each of its sounds is a tone, known by its pitch. */
@Tag("untimed")
class GameSoundsIT {
    private static final int RATE = 8000;
    private static final double HEARD = 0.02;
    private static final double SILENT = 0.002;

    private static final String TAPE = """
            const rate = 16000;
            const { suspend, resume } = OfflineAudioContext.prototype;
            window.AudioContext = class extends OfflineAudioContext {
              constructor() { super(2, rate * 11, rate); window.tape = this; }
              get state() { return 'running'; }
              async resume() {}
              async suspend() {}
            };
            const decodings = [];
            const { decodeAudioData } = BaseAudioContext.prototype;
            BaseAudioContext.prototype.decodeAudioData = function (bytes) {
              decodings.push(decodeAudioData.call(this, bytes));
              return decodings.at(-1);
            };
            window.errors = [];
            addEventListener('orbfall-error', (event) => errors.push(event.detail.message));
            // Calls each cue at its second, and waits for any music that it has asked for.
            window.record = async (cues) => {
              for (const [time, cue] of Object.entries(cues)) {
                suspend.call(tape, Number(time)).then(async () => {
                  await cue();
                  game.step(1);
                  await new Promise((done) => setTimeout(done));
                  await Promise.allSettled(decodings);
                  await new Promise((done) => setTimeout(done));
                  resume.call(tape);
                });
              }
              const buffer = await tape.startRendering();
              const cut = (from, seconds, side) => buffer.getChannelData(side).subarray(from * rate, (from + seconds) * rate);
              window.peak = (from, side = 0) => cut(from, 0.2, side).reduce((most, x) => Math.max(most, Math.abs(x)), 0);
              window.hz = (from) => cut(from, 0.2, 0).filter((x, i, all) => x >= 0 && all[i - 1] < 0).length / 0.2;
            };""";

    private static final String ROOM = """
            'terrain': ['222222222222', '222222222222', '222222222222'], 'start': [1.5, 1, 1.5]""";

    private static byte[] tone(int hz, double seconds) throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(2 * (int) (seconds * RATE));
        for (int i = 0; samples.hasRemaining(); i++) {
            samples.putShort((short) (20000 * Math.sin(2 * Math.PI * hz * i / RATE)));
        }
        AudioFormat format = new AudioFormat(RATE, 16, 1, /* signed= */ true, /* bigEndian= */ true);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples.array()), format, samples.capacity() / 2),
                AudioFileFormat.Type.WAVE,
                file);
        return file.toByteArray();
    }

    /** Serves a tone of half a second as {@code 300.wav}, and so on. */
    private static GamePage pageWithTones(int... pitches) throws IOException {
        GamePage game = new GamePage();
        game.page.addInitScript(TAPE);
        for (int hz : pitches) {
            game.serve(hz + ".wav", 200, tone(hz, 0.5));
        }
        return game;
    }

    private static void start(GamePage game, int music, int effects, String fields) {
        game.page.addInitScript("""
                localStorage['orbfall~game~tones'] = JSON.stringify({ format: 'orbfall-save', version: 1,
                  game: 'tones', record: { orbs: [] }, runs: {}, settings: { music: %d, effects: %d } })""".formatted(music, effects));
        String text = "{'format': 'orbfall-game', 'version': 1, 'id': 'tones', 'start': 'porch', " + fields + "}";
        game.serve("tones/game.json", 200, text.replace('\'', '"').getBytes(StandardCharsets.UTF_8))
                .embed("game='tones/game.json' manual quality='low' style='width: 160px'")
                .awaitReady()
                .page
                .press("orbfall-game", "KeyQ");
    }

    private static void assertHeard(GamePage game, double second, double hz) {
        assertThat(game.number("peak(" + second + ")")).as("at %s s", second).isBetween(HEARD, 0.9);
        assertThat(game.number("hz(" + second + ")")).as("at %s s", second).isCloseTo(hz, within(hz * 0.07));
    }

    @Test
    void effectsComeFromFilesPacksVoicesAndCuesAndBadFilesAreNamedAndSilent() throws IOException {
        byte[] undecodable = tone(300, 0.5);
        Arrays.fill(undecodable, 20, 24, (byte) 0x7f);
        try (GamePage game = pageWithTones(300, 500, 700)) {
            game.serve("gone.ogg", 404, new byte[0])
                    .serve("text.mp3", 200, "Not a sound".getBytes(StandardCharsets.UTF_8))
                    .serve("broken.wav", 200, undecodable)
                    .serve("long.wav", 200, tone(300, 31));
            start(game, 0, 100, """
                    'builtInSounds': false, 'music': {'default': 'turned_down'},
                    'sounds': {'jump': '300.wav', 'turned_down': '700.wav', 'hum': '500.wav',
                      'gone': 'gone.ogg', 'text': 'text.mp3', 'broken': 'broken.wav', 'long': 'long.wav',
                      'blip': {'voices': [{'wave': 'sine', 'hz': 900, 'fade': 0.8, 'gain': 0.4}]}},
                    'soundPacks': {'glass': {'hum': '700.wav'}},
                    'cues': {'crate': {'animations': {'buzz': 'hum'}}},
                    'models': {
                      'hive': {'extends': 'crate', 'animations': {'buzz': {'ticks': 5}}},
                      'dart': {'mode': 'projectile', 'damage': 1, 'removeOnHit': true,
                        'hitSoundName': 'hum', 'hitSoundPack': 'glass'}},
                    'rooms': {'porch': {%s, 'entities': [{'id': 'hive', 'model': 'hive', 'at': [7.5, 1, 1.5]}],
                      'triggers': [
                        {'flag': 'blip', 'do': [{'sound': 'blip'}]},
                        {'flag': 'buzz', 'do': [{'play': 'buzz', 'target': 'hive'}]},
                        {'flag': 'dart', 'do': [{'spawn': 'dart', 'at': [1.5, 1.3, 1.5]}]},
                        {'flag': 'bad', 'do': [{'sound': 'gone'}, {'sound': 'text', 'channel': 1},
                          {'sound': 'broken', 'channel': 2}, {'sound': 'long', 'channel': 3}, {'sound': 'boom', 'channel': 4}]}]}}""".formatted(ROOM));

            game.eval("""
                    record({
                      1: () => game.setFlag('bad'),
                      2: () => { game.step(1, { jump: true }); game.step(60); },
                      4: () => game.setFlag('blip'),
                      6: () => { game.setFlag('buzz'); game.step(3); },
                      8: () => { game.setFlag('dart'); game.step(3); },
                    })""");

            assertThat(game.number("peak(1.05)")).isLessThan(SILENT);
            assertHeard(game, 2.1, 300);
            assertHeard(game, 4.05, 900);
            assertHeard(game, 6.1, 500);
            assertThat(game.number("peak(6.1, 1) / peak(6.1, 0)"))
                    .as("from the right")
                    .isGreaterThan(1.5);
            assertHeard(game, 8.1, 700);
            assertThat(((List<?>) game.eval("errors"))
                            .stream().map(String::valueOf).sorted())
                    .satisfiesExactly(
                            error -> assertThat(error).startsWith("broken.wav: error: it is damaged"),
                            error -> assertThat(error).startsWith("gone.ogg: error: there is no such file"),
                            error -> assertThat(error).startsWith("long.wav: error: it lasts 31 seconds"),
                            error -> assertThat(error).startsWith("text.mp3: error: it is not an Ogg"));
        }
    }

    @Test
    void musicLoopsFollowsTheThemeTheRoomAndTheEndingWhileEffectsAreTurnedDown() throws IOException {
        try (GamePage game = pageWithTones(300, 500, 700)) {
            start(game, 100, 0, """
                    'builtInSounds': false,
                    'sounds': {'jump': '700.wav', 'dusk': '300.wav', 'dust': '500.wav', 'moon': '700.wav'},
                    'themes': {'eve': {'extends': 'meadow', 'music': 'dusk'}},
                    'music': {'default': '', 'rooms': {'attic': 'dust'}, 'endings': {'end': 'moon'}},
                    'rooms': {
                      'porch': {%1$s, 'theme': 'eve', 'exits': [{'to': 'attic', 'min': [3, 1, 0], 'max': [5, 3, 3]}]},
                      'attic': {%1$s, 'triggers': [{'flag': 'won', 'do': [{'call': 'end_run'}]}]}}""".formatted(ROOM));

            game.eval("""
                    record({
                      0.5: () => {},
                      2.5: () => game.step(1, { jump: true }),
                      3: () => { for (let i = 0; i < 300 && game.state().room !== 'attic'; i++) game.step(1, { move: [1, 0] }); },
                      7: () => { game.setFlag('won'); game.step(2); },
                    })""");

            assertHeard(game, 2.6, 300);
            assertHeard(game, 6.6, 500);
            assertHeard(game, 10.6, 700);
            assertThat((List<?>) game.eval("errors")).isEmpty();
        }
    }
}
