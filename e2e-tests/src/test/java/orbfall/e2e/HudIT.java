package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import orbfall.core.check.NameCheck;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the HUD says of the world. The tests share a page, and each loads a level of its own. */
class HudIT {
    private static final String HERE = "[1.5, 1, 1.5]";

    private static GamePage game;

    @BeforeAll
    static void open() {
        game = new GamePage(Browsers.chromium(), 960, 540)
                .embed("manual quality='low' save-key='none'")
                .awaitReady();
    }

    @AfterAll
    static void close() {
        game.close();
    }

    private static void load(String fields) {
        game.load(GamePage.level(fields));
        // A step to each side, after which the prompt is free of the lesson on moving.
        run("game.step(1, { move: [0, 1] }); game.step(1, { move: [0, -1] }); game.step(10)");
    }

    /** Runs a script, and lets a frame show its outcome. */
    private static void run(String script) {
        game.eval(script + "; 0");
        game.awaitFrame();
    }

    /** The parts that move in the frame after a script. */
    private static List<?> reactionsTo(String script) {
        return (List<?>) game.eval("""
                async () => {
                  game.shadowRoot.getAnimations().forEach(animation => animation.cancel());
                  %s;
                  await new Promise(requestAnimationFrame);
                  return game.shadowRoot.getAnimations().map(({ effect }) => effect.target.closest('[data-hud]').dataset.hud);
                }""".formatted(script));
    }

    @Test
    void aWareSaysItsPriceAndWithoutTheCoinsSaysHowManyAreMissing() {
        load("'entities': [{'model': 'spare_life', 'price': 12, 'at': [2.2, 1, 1.5]}]");
        run("game.spawn('purse', " + HERE + "); game.step(30)");
        assertThat(game.hud("use").innerText()).isEqualToIgnoringWhitespace("You need 2 more coins");
        assertThat(reactionsTo("game.step(1, { use: true })").toString()).contains("purse", "use-verb");

        run("game.spawn('purse', " + HERE + "); game.step(30)");

        assertThat(game.hud("use").innerText()).isEqualToIgnoringWhitespace("E Buy for 12 coins");
    }

    @Test
    void onlyTheAdventuresRoomsHaveItsRowOfOrbs() {
        load("'id': 'island-landing'");
        game.hud("orbs").waitFor();
        assertThat(game.hud("orb-tally").isVisible()).isFalse();

        load("'id': 'my-room'");
        game.hud("orb-tally").waitFor();
        assertThat(game.hud("orbs").isVisible()).isFalse();
    }

    @Test
    void falseOrbsAreDrawnApartAndABlankOrbSaysWhyItIsBlank() {
        load(
                "'entities': [{'model': 'orb', 'orbId': 2, 'at': [1.5, 1, 1.5]}, {'model': 'false_orb', 'orbId': 3, 'at': [1.5, 1, 1.5]}]");
        assertThat(game.hud("orbs").getAttribute("aria-label")).isEqualTo("2 orbs, 1 of them false");
        assertThat(game.hud("orbs").evaluate("row => [...row.children].slice(0, 3).map(orb => orb.dataset.state)"))
                .isEqualTo(List.of("true", "false", "missing"));
        assertThat(game.hud("false-orb-count").textContent()).isEqualTo("1");

        run("game.step(340); game.spawn('orb', [3.5, 1, 1.5], { orbId: 3 }); game.step(1)");
        assertThat(game.hud("label").innerText()).contains("blank", "false one");

        run("game.spawn('orb', [3, 1, 1.5], { orbId: 2 }); game.step(1)");
        assertThat(game.hud("label").innerText()).contains("blank", "already");
    }

    @Test
    void aLabelAndABubbleEndWithTheirJarButLastWordsAreHeard() {
        load("""
                'entities': [{'id': 'jar', 'model': 'jar', 'label': 'Pickles', 'at': [3, 1, 1.5]},
                             {'id': 'bob', 'model': 'dummy', 'at': [6, 1, 1.5], 'onDeath': [{'say': 'Farewell'}]}],
                'triggers': [{'do': [{'say': 'Hit the jar!', 'speaker': 'jar'}]}]""");
        assertThat(game.hud("label").innerText()).isEqualTo("Pickles");
        assertThat(game.hud("speech").innerText()).isEqualTo("Hit the jar!");

        run("game.damage('jar', 9); game.damage('bob', 99); game.step(1)");

        assertThat(game.hud("label").isVisible()).isFalse();
        assertThat(game.hud("speech").innerText()).isEqualTo("Farewell");
    }

    @Test
    void heartsAndCoinsReactToAChangeAndNotToANewGame() {
        load("'name': ''");

        assertThat(reactionsTo("game.damage('player', 1); game.step(1)").toString())
                .contains("hearts");
        assertThat(reactionsTo("game.spawn('coin', " + HERE + "); game.step(30)")
                        .toString())
                .contains("coins")
                .doesNotContain("hearts");
        assertThat(reactionsTo("await game.load('"
                                + GamePage.level("'name': ''").replace('\n', ' ') + "')")
                        .toString())
                .doesNotContain("hearts", "coins");
    }

    @Test
    void aBossBarHasANotchForEachPhaseAndATrailThatLagsABlow() {
        load("""
                'waves': [{'entities': [{'id': 'boss', 'model': 'dummy', 'title': 'Big <b>Bob', 'health': 10, 'at': [9, 1, 1.5],
                                         'phases': [{'atHealth': 6}, {'atHealth': 2}]}]}]""");

        Object percents = game.hud("boss-health").evaluate("""
                async bar => {
                  game.shadowRoot.getAnimations().forEach(animation => animation.finish());
                  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
                  game.damage('boss', 3);
                  game.step(1);
                  await new Promise(requestAnimationFrame);
                  game.shadowRoot.getAnimations().forEach(animation => animation.currentTime = 400);
                  const widths = [...bar.querySelectorAll('.boss-trail, .boss-fill')].map(part => part.getBoundingClientRect().width);
                  const notches = [...bar.querySelectorAll('i')].map(notch => notch.offsetLeft);
                  return [...widths, ...notches].map(pixels => Math.round(100 * pixels / bar.clientWidth));
                }""");

        assertThat(percents).as("the trail, the fill and the notches").isEqualTo(List.of(100, 70, 60, 20));
        assertThat(game.hud("boss-name").innerText()).isEqualTo("Big <b>Bob");
        assertThat(game.hud("boss-health").getAttribute("aria-label")).isEqualTo("7 of 10 health");
    }

    @Test
    void everyWordThatALevelMayPutInBracesBecomesAKeyCap() {
        String words = NameCheck.PROMPTS.stream().map(word -> "{" + word + "}").collect(Collectors.joining(" "));

        load("'entities': [{'model': 'sign', 'label': '" + words + " {other}', 'at': [3, 1, 1.5]}]");

        assertThat(game.hud("label").locator("kbd").allInnerTexts())
                .hasSameSizeAs(NameCheck.PROMPTS)
                .contains("WASD", "Space", "Esc")
                .doesNotContain("");
        assertThat(game.hud("label").innerText()).endsWith("{other}");
    }

    @Test
    void framesInWhichNothingChangesLeaveTheDomAlone() {
        load("""
                'entities': [{'model': 'pot', 'label': 'Press {use}.', 'at': [2.3, 1, 1.5]}],
                'waves': [{'entities': [{'model': 'dummy', 'title': 'Bob', 'at': [9, 1, 1.5]}]}]""");
        run("game.step(1, { strike: true, move: [-1, 0] }); game.step(600)");
        String changesInFrames = """
                async () => {
                  let changes = 0;
                  const observer = new MutationObserver(records => changes += records.length);
                  observer.observe(game.shadowRoot, { subtree: true, childList: true, attributes: true, characterData: true });
                  for (let frame = 0; frame < 10; frame++) {
                    game.step(1);
                    await new Promise(requestAnimationFrame);
                  }
                  observer.disconnect();
                  return changes;
                }""";

        assertThat(game.page.locator(".prompt.on, .label.on, .boss.on").count()).isEqualTo(3);
        assertThat(game.number(changesInFrames)).isZero();
        assertThat(game.number("game.damage('player', 1); " + "(" + changesInFrames + ")()"))
                .isPositive();
    }
}
