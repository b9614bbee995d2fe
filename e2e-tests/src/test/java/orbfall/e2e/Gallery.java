package orbfall.e2e;

/** Sets a game up for one of the docs' pictures. */
final class Gallery {
    static final String FINE = "manual quality='high' style='width: 100vw; height: 100vh'";

    private Gallery() {}

    static GamePage desktop() {
        return new GamePage(Browsers.chromium(), 1280, 720).embed(FINE).awaitReady();
    }

    /** Plays a room's walkthrough up to an event {@code e} for which a condition holds, and some ticks on. */
    static GamePage playTo(GamePage game, String room, String realm, String condition, int ticksAfter) {
        game.page.evaluate(
                "replay => game.playReplay(replay)",
                Walkthrough.of(room, realm, 1).replay());
        game.eval("""
        for (let ticks = 0; !game.step(1).some(e => %s); ticks++) {
          if (ticks > 9000) throw new Error('It never happened');
        }
        game.step(%d).length""".formatted(condition, ticksAfter));
        return game;
    }
}
