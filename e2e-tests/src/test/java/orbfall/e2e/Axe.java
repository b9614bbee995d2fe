package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import java.util.List;
import java.util.Map;

/** Runs axe-core on the game. It loads axe once in a page, where AxeBuilder opens a second page for every run. */
final class Axe {
    /** Whatever is fading in is judged as it will stand. */
    private static final String RUN = """
            async () => {
              const isFinite = animation => animation.effect.getComputedTiming().endTime < Infinity;
              game.shadowRoot.getAnimations().forEach(each => isFinite(each) ? each.finish() : each.cancel());
              const { passes, violations } = await axe.run('orbfall-game', { resultTypes: ['violations'] });
              const serious = violations.filter(rule => ['serious', 'critical'].includes(rule.impact));
              return { passed: passes.length, faults: serious.map(rule => `${rule.id}: ${rule.nodes[0].html}`) };
            }""";

    private Axe() {}

    static List<?> seriousFaults(GamePage game) {
        if (!Boolean.TRUE.equals(game.eval("'axe' in window"))) {
            game.eval(AxeBuilder.getAxeScript());
        }
        game.awaitFrame();
        Map<?, ?> result = (Map<?, ?>) game.eval(RUN);
        assertThat((Integer) result.get("passed")).as("rules that axe applied").isGreaterThan(3);
        return (List<?>) result.get("faults");
    }
}
