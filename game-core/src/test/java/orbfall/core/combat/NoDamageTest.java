package orbfall.core.combat;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.script.HostScripts;
import orbfall.core.session.SessionFactory;
import org.junit.jupiter.api.Test;

class NoDamageTest {
    private final Play play = Room.flat(30, 3)
            .start(15.5, 1, 1.5)
            .entity("guard", "sentry", 17.5, 1, 1.5)
            .play();

    @Test
    void blowsAndHazardsCostThePlayerNothingAndEnemiesAsMuchAsEver() {
        play.session.assist(/* noDamage= */ true, /* slowed= */ false);
        play.idle(400)
                .damage("guard", 2)
                .addHazard("'type': 'spikes', 'damage': 9, 'min': [0, 1, 0], 'max': [17, 2, 3]");

        assertThat(play.idle(100).damageTo("player")).hasSizeGreaterThan(2).containsOnly(0.0);
        assertThat(play.player().vitals.health).isEqualTo(5);
        assertThat(play.damageTo("guard")).contains(2.0);
    }

    @Test
    void aReplayKeepsItsOwnAssists() {
        play.session.assist(/* noDamage= */ true, /* slowed= */ false);
        play.idle(300).session.assist(/* noDamage= */ false, /* slowed= */ false);
        play.idle(200);
        Play replay =
                new Play(SessionFactory.ofReplay(play.session.exportReplay(), "replay", Room.CONTENT, new HostScripts())
                        .start());

        replay.session.assist(/* noDamage= */ false, /* slowed= */ false);

        assertThat(replay.idle(500).world().hash()).isEqualTo(play.world().hash());
        assertThat(replay.player().vitals.health).isBetween(1, 4);
    }
}
