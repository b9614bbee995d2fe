package orbfall.web.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import orbfall.core.event.EventType;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.json.Words;
import orbfall.core.model.Animation;
import orbfall.core.model.HazardType;
import orbfall.core.model.HitSound;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Model;
import orbfall.core.session.Session;
import orbfall.web.Shipped;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing that happens goes unheard. */
class SoundCoverageTest {
    private static final SoundCues CUES = new SoundCues(Shipped.text("sounds/cues.json"));
    private static final Map<String, List<String>> PACKS = Shipped.CONTENT.sounds();
    private static final List<String> EFFECTS =
            PACKS.values().stream().flatMap(List::stream).toList();

    /** These are for hosts, or have the room's music for their sound, or name their own. */
    private static final Set<EventType> SILENT =
            EnumSet.of(EventType.SIGNAL, EventType.ERROR, EventType.ROOM, EventType.SOUND);

    /** Standing is silent, and a jump and a drop are heard as they begin and end. */
    private static final Set<String> QUIET = Set.of(Animation.IDLE, Animation.JUMP, Animation.DROP);

    private final List<String> heard = new ArrayList<>();
    private final SoundEffects soundEffects = new SoundEffects(CUES, (sound, pitch, gain, pan) -> heard.add(sound));

    static List<Model> models() {
        return Shipped.CONTENT.catalog.all().stream()
                .filter(model -> !model.is(ItemMode.SCENERY))
                .toList();
    }

    private void play(Session session, Input input, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            session.tick(input);
            soundEffects.tick(session.world());
            for (int i = 0; i < session.events().size(); i++) {
                soundEffects.observe(session.world(), session.events().get(i));
            }
            session.events().clear();
        }
    }

    @ParameterizedTest
    @MethodSource("models")
    void everyModelHasSoundsOfItsOwnAndOneForEachAnimationAndBlow(Model model) {
        assertThat(CUES.byLook).containsKey(model.look());
        for (String animation : model.animations().keySet()) {
            assertThat(QUIET.contains(animation) || CUES.ofAnimation(model.look(), animation) != null)
                    .as(animation)
                    .isTrue();
        }
        HitSound blow = model.impact().sound();
        if (!blow.name().isEmpty()) {
            assertThat(blow.pack().isEmpty() ? EFFECTS : PACKS.get(blow.pack())).contains(blow.name());
        }
    }

    @ParameterizedTest
    @EnumSource(EventType.class)
    void everyEventHasASound(EventType type) {
        String word = Words.of(type);
        boolean isHeard = Stream.concat(Stream.of("*"), models().stream().map(Model::look))
                .flatMap(look -> CUES.of(look).events().keySet().stream())
                .anyMatch(moment -> moment.equals(word) || moment.startsWith(word + "."));

        assertThat(isHeard).isEqualTo(!SILENT.contains(type));
    }

    @ParameterizedTest
    @EnumSource(HazardType.class)
    void everyHazardIsHeardFromNearByAndWhenItIsMet(HazardType type) {
        Session session =
                Shipped.strip("'hazards': [{'type': '" + type + "', 'speed': 90, 'min': [7, 1, 0], 'max': [9, 2, 3]}]");

        play(session, Input.NONE, 100);
        assertThat(heard).contains(CUES.ofEvent("", "near." + Words.of(type)));

        heard.clear();
        play(session, Input.move(1, 0), 30);
        assertThat(heard).containsAnyOf("hurt", "sand", "splash", "gloop", "plummet");
    }

    @Test
    void theIndexThatLevelsAreCheckedAgainstListsEachPacksSounds() {
        Map<String, List<String>> packs = new LinkedHashMap<>();
        for (String pack : PACKS.keySet()) {
            Shipped.FILES.readEach(
                    "sounds/" + pack + ".json",
                    (name, field) -> packs.computeIfAbsent(pack, key -> new ArrayList<>())
                            .add(name));
        }

        assertThat(PACKS).isEqualTo(packs);
    }

    @Test
    void aFlameAndABlowAreEachHeardTwentyTicksAhead() {
        Session session =
                Shipped.strip("'hazards': [{'type': 'temp_fire', 'speed': 70, 'min': [2, 1, 0], 'max': [3, 2, 3]}],"
                        + "'entities': [{'model': 'sentry', 'at': [7, 1, 1.5]}]");
        Map<String, Integer> firstHeard = new HashMap<>();
        for (int tick = 0; tick < 120; tick++) {
            play(session, Input.NONE, 1);
            heard.forEach(sound -> firstHeard.putIfAbsent(sound, session.world().run.tick));
        }

        assertThat(firstHeard.get("flare_up") - firstHeard.get("kindle")).isGreaterThanOrEqualTo(20);
        assertThat(firstHeard.get("hurt") - firstHeard.get("growl")).isGreaterThanOrEqualTo(20);
    }

    @Test
    void thePlayersOwnMovesAreEachHeardOnce() {
        Session session = Shipped.strip("'player': {'tools': ['icicle']}");
        for (Button button : List.of(Button.JUMP, Button.STRIKE, Button.ICICLE)) {
            play(session, Input.NONE.with(button), 60);
        }

        assertThat(heard).containsOnlyOnce("jump", "land", "swish", "cast");
    }

    @Test
    void eachPlayerIsHeardAtFullStrengthOnTheirOwnSideAndPitch() {
        List<double[]> jumps = new ArrayList<>();
        SoundEffects effects = new SoundEffects(CUES, (sound, pitch, gain, pan) -> {
            if (sound.equals("jump")) {
                jumps.add(new double[] {pitch, gain, pan});
            }
        });
        Session session = Shipped.strip("'name': 'Strip'");
        session.join();
        session.world().players.inSeat(1).entity.body.place(new Vector3d(17.5, 1, 1.5));
        for (int tick = 0; tick < 30; tick++) {
            Input jump = Input.NONE.with(Button.JUMP);
            session.tick(List.of(tick == 10 ? jump : Input.NONE, tick == 20 ? jump : Input.NONE));
            effects.tick(session.world());
            for (int i = 0; i < session.events().size(); i++) {
                effects.observe(session.world(), session.events().get(i));
            }
            session.events().clear();
        }

        assertThat(jumps).containsExactly(new double[] {1, 1, -0.5}, new double[] {0.75, 1, 0.5});
    }

    @Test
    void everyEffectHasANameOfItsOwnAndEveryCueALook() {
        Set<String> looks = new HashSet<>(CUES.byLook.keySet());
        looks.removeAll(Shipped.CONTENT.catalog.names.looks());

        assertThat(EFFECTS).doesNotHaveDuplicates();
        assertThat(looks).containsExactly("*");
    }

    @Test
    void everyCueNamesAnEffect() {
        CUES.byLook.forEach((look, entry) -> {
            assertThat(entry.events().values()).as(look).isSubsetOf(EFFECTS);
            assertThat(entry.animations().values()).as(look).isSubsetOf(EFFECTS);
        });
    }

    @Test
    void everyThemeAndTheBossHaveASong() {
        List<String> songs = new ArrayList<>();
        Shipped.FILES.readEach("sounds/songs.json", (name, field) -> songs.add(name));

        assertThat(songs)
                .containsAll(Shipped.CONTENT.catalog.names.assets().themeNames())
                .contains("boss");
    }
}
