package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Keyboard;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class DeathIT {
    private static final String BONES = "s.entities.find(e => e.id === 'bones')";

    /** A yard that ends in a drop. The Mender comes with the second wave, on a rock where it is out of reach. */
    private static final String YARD = """
            {'format': 'orbfall-level', 'version': 1, 'start': [1.5, 1, 1.5],
             'terrain': ['222222222222', '222222222222', '222222222222', '', '', '.......2'],
             'hazards': [{'id': 'pit', 'type': 'hole', 'min': [-9, -6, -9], 'max': [30, -2, 30]}],
             'waves': [
               {'entities': [{'id': 'bones', 'model': 'rattler', 'at': [3.5, 1, 1.5]}], 'onClear': [{'signal': 'wave-over'}]},
               {'delay': 60, 'entities': [{'id': 'mender', 'model': 'mender', 'at': [7.5, 1, 5.5]}]}]}""".replace('\'', '"');

    @Test
    void aRattlerDiesLiesIsRaisedAndIsGoneForGoodInThePit() {
        try (GamePage game = new GamePage().manual().load(YARD)) {
            Keyboard keys = game.page.keyboard();
            game.page.click("orbfall-game");
            game.eval("""
                    window.story = [];
                    for (const type of ['died', 'signal', 'revived', 'killed']) {
                      game.addEventListener('orbfall-' + type, ({ detail }) => {
                        if (detail.entity === 'bones' || detail.name) story.push(detail.trigger ?? detail.name ?? type);
                      });
                    }""");

            game.stepUntil(BONES);
            game.strikeDown("bones");
            game.stepUntil("story.includes('wave-over')");
            assertThat(game.eval("(s => " + BONES + ".deathState)(game.state())"))
                    .isEqualTo(List.of("dead", "corpse"));

            game.stepUntil("story.includes('revived')");
            assertThat(game.number("(s => " + BONES + ".health)(game.state())")).isEqualTo(4);

            game.strikeDown("bones");
            game.stepUntil(BONES + ".deathState.includes('corpse')");
            boolean liesEast = game.number("(s => " + BONES + ".at[0] - s.player.at[0])(game.state())") > 0;
            game.walk(liesEast ? "KeyD" : "KeyA", "Math.abs(" + BONES + ".at[0] - s.player.at[0]) < 1");
            game.screenshot();
            assertThat(game.hud("use").isVisible()).isTrue();
            keys.press("KeyE");
            game.stepUntil("s.player.holding === 'bones'");
            game.walk("KeyD", "s.player.at[0] > 10.5");
            keys.press("KeyE");
            game.eval("game.step(600)");

            assertThat(game.eval("story")).isEqualTo(List.of("died", "wave-over", "revived", "died", "pit"));
            assertThat(game.eval("game.revive('bones', 4)")).isEqualTo(false);
        }
    }

    @Test
    void theElementSpawnsDamagesRevivesAndKills() {
        try (GamePage game = new GamePage().manual().load(GamePage.level("'name': 'Yard'"))) {
            game.eval("game.step(0); window.id = game.spawn('dummy', [6.5, 1, 1.5], { health: 3 })");

            assertThat(
                            game.eval(
                                    "[game.damage(id, 3, { type: 'burn', from: 'player' }), game.revive(id, 2), game.kill(id), game.kill(id)]"))
                    .isEqualTo(List.of(true, true, true, false));
            assertThat(game.eval("game.step(0).map(event => event.type)"))
                    .isEqualTo(List.of("spawned", "hit", "died", "revived", "killed"));
            assertThatThrownBy(() -> game.eval("game.spawn('dumy', [1, 1, 1])"))
                    .hasMessageContaining("Did you mean \"dummy\"?");
            assertThatThrownBy(() -> game.eval("game.damage('player')")).hasMessageContaining("\"amount\" is required");
        }
    }

    @Test
    void aScriptDefinedBeforeTheGameStartsCanCallBackInAndCannotBreakIt() {
        try (GamePage game = new GamePage().embed("quality='low'")) {
            game.eval("""
                    game.defineScript('gift', ({ entity, args }) => game.spawn(args, [8, 1, 1], { id: entity + '-gift' }));
                    game.defineScript('rogue', () => game.step(1));
                    window.errors = [];
                    game.addEventListener('orbfall-error', event => errors.push(event.detail.message));""");

            game.load(
                    GamePage.level(
                            "'entities': [{'id': 'a', 'model': 'dummy', 'at': [5, 1, 1], 'onInit': [{'call': 'rogue'}, {'call': 'gift', 'args': 'coin'}]}]"));
            game.page.waitForFunction("game.state().tick > 5");

            assertThat(game.eval("game.state().entities.map(entity => entity.id)"))
                    .isEqualTo(List.of("player", "a", "a-gift"));
            assertThat(game.eval("errors.join()"))
                    .asString()
                    .startsWith("the script \"rogue\" failed: A script cannot step");
        }
    }

    @Test
    void scriptsThatSpawnWithoutEndLeaveTheGameRunning() {
        try (GamePage game = new GamePage().manual()) {
            game.load(GamePage.level(
                    "'models': {'pest': {'extends': 'speech', 'summonKill': 2, 'onInit': [{'spawn': 'pest'}]}},"
                            + "'entities': [{'id': 'first', 'model': 'pest', 'at': [5, 1, 1]}]"));

            assertThat(game.eval("game.step(1).filter(event => event.type === 'error').map(event => event.message)"))
                    .asString()
                    .contains("20000 live entities");
            game.eval("game.kill('first'); game.step(20, { move: [1, 0] })");
            assertThat(game.eval("game.state().entities.length")).isEqualTo(1);
            assertThat(game.number("game.state().player.at[0]")).isGreaterThan(3);
        }
    }

    @Test
    void whatIsSaidIsShownAsText() {
        try (GamePage game = new GamePage().manual()) {
            game.load(
                    GamePage.level(
                            "'entities': [{'model': 'dummy', 'at': [5, 1, 1], 'onInit': [{'say': '<img src=x>'}, {'say': '<b>Hi', 'speaker': 'player'}]}]"));
            game.screenshot();

            assertThat(game.hud("speech").innerText()).isEqualTo("<img src=x>");
            assertThat(game.hud("caption").innerText()).isEqualTo("<b>Hi");
            assertThat(game.page.locator("img").count()).isZero();
        }
    }
}
