package orbfall.e2e;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the adventure's words, drawings, colours and fonts in what a game's element shows, or says to a screen reader. */
final class AdventureTraces {
    private static final String WORDS =
            "orbfall|lighthouse|island|\\b(orbs?|wick|warden|brawl|races?|lamp\\w*|lantern|icicle|boomerang|west|east)\\b";

    /** The symbols that any game might have: arrows, a cog and the like. */
    private static final String PLAIN_SYMBOLS =
            "^(icon-(?!brawl|lighthouse).*|pause|map|jump|strike|use|rewind|fast-forward)$";

    private static final String FIND = """
            ({ words, plainSymbols, colours }) => {
              const root = game.shadowRoot;
              const rgbs = colours.map(hex => [1, 3, 5].map(at => parseInt(hex.slice(at, at + 2), 16)).join(', '));
              const ownSymbols = root.querySelector('.custom > .icons');
              const traces = new Set();
              const hear = text => text?.match(new RegExp(words, 'gi'))?.forEach(word => traces.add('word ' + word));
              const look = (style, where) => {
                const paint = [style.color, style.background, style.boxShadow, style.textShadow, style.fill,
                    style.borderTopWidth === '0px' ? '' : style.borderTopColor].join();
                rgbs.filter(rgb => paint.includes('(' + rgb)).forEach(rgb => traces.add(`colour ${rgb} of ${where}`));
                if (style.fontFamily.includes('Orbfall')) traces.add('font ' + style.fontFamily);
              };
              hear(game.ariaLabel);
              for (const element of root.querySelectorAll(':is(.overlay, .poster) *, .poster')) {
                if (!element.checkVisibility({ visibilityProperty: true }) || element.closest('.icons, defs')) continue;
                hear(element.ariaLabel);
                element.childNodes.forEach(node => hear(node.nodeValue));
                for (const part of ['', '::before', '::after']) {
                  const style = getComputedStyle(element, part);
                  if (style.content !== 'none') look(style, [element.localName, ...element.classList].join('.') + part);
                }
                const id = element.localName === 'use' && element.getAttribute('href')?.slice(1);
                if (id && !new RegExp(plainSymbols).test(id) && !ownSymbols?.contains(root.getElementById(id))) {
                  traces.add('drawing ' + id);
                }
              }
              return [...traces];
            }""";

    private AdventureTraces() {}

    /** Each begins with its kind: "word", "drawing", "colour" or "font". */
    static List<String> in(GamePage game) {
        game.awaitFrame();
        Object traces = game.page.evaluate(
                FIND, Map.of("words", WORDS, "plainSymbols", PLAIN_SYMBOLS, "colours", themeColours()));
        return ((List<?>) traces).stream().map(String::valueOf).toList();
    }

    private static List<String> themeColours() {
        try {
            return Pattern.compile("#(?!ffffff|000000)\\p{XDigit}{6}")
                    .matcher(Files.readString(Path.of("../static/ui/theme.css")))
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
