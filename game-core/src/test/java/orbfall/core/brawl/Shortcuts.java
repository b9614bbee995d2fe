package orbfall.core.brawl;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.level.BrawlSpec;
import orbfall.core.model.Choice;
import orbfall.core.world.Entity;
import org.joml.Vector3d;

/** Gets a Brawl under test past its fights, by the host's calls. */
final class Shortcuts {
    private Shortcuts() {}

    static List<Entity> awaitWave(Play play) {
        play.idleUntil(() -> play.world().progress.wave != null);
        return List.copyOf(play.world().progress.wave);
    }

    static void kill(Play play, Entity enemy) {
        play.call("'call': 'kill', 'id': '" + enemy.id + "'");
    }

    /** Returns the enemies that it had. */
    static List<Entity> winWave(Play play) {
        List<Entity> wave = awaitWave(play);
        wave.forEach(enemy -> kill(play, enemy));
        play.idleUntil(() -> play.world().progress.wave == null);
        return wave;
    }

    static List<String> awaitOffer(Play play) {
        play.idleUntil(() -> play.world().dialogue.open);
        return play.world().dialogue.shown().choices().stream()
                .map(Choice::text)
                .toList();
    }

    static void loseLife(Play play) {
        Entity player = play.player();
        play.idleUntil(() -> !play.world().staging.isScene);
        play.damage(player.id, 999).idleUntil(() -> play.player() != player);
    }

    static void takeExit(Play play) {
        String room = play.world().level.id();
        play.idleUntil(() -> play.world().run.allows(BrawlSpec.MOVES_ON));
        play.player()
                .body
                .place(new Vector3d(play.world().level.exits().get(0).box().centre()));
        play.idleUntil(() -> !play.world().level.id().equals(room));
    }
}
