package orbfall.e2e;

import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** English with every vowel accented, in brackets, and a third longer. It is served in place of French. */
final class PseudoLocale {
    /** Lists the words on show, or given to a screen reader, that have a plain vowel and so were not translated. */
    static final String UNTRANSLATED = """
            () => {
              const overlay = game.shadowRoot.querySelector('.overlay');
              const shown = [...overlay.querySelectorAll('*')]
                .filter(part => part.checkVisibility() && !part.closest('.language [lang]'));
              const texts = shown.flatMap(part => [
                ...[...part.childNodes].filter(node => node instanceof Text).map(node => node.data),
                ...['aria-label', 'aria-valuetext', 'title', 'alt'].map(name => part.getAttribute(name) ?? ''),
              ]);
              // Intl writes these, in French.
              const byIntl = ['long', 'short'].flatMap(length =>
                new Date().toLocaleDateString('fr', { weekday: length, month: length, timeZone: 'UTC' }).split(/[ .,]+/));
              // The logo, and what is printed on a pad's buttons, are the same in every language.
              const allowed = [...byIntl, 'et', 'Orbfall', 'View', 'Start'];
              const isPlain = word => word.length > 1 && /[aeiou]/i.test(word) && !allowed.includes(word);
              return texts.filter(text => text.split(/\\P{L}+/u).some(isPlain));
            }""";

    private static final String SCRIPT = """
            import { files as french } from '../%1$s?real';
            export { loadTranslation } from '../%1$s?real';
            const accent = words => words.replace(/[aeiou]/gi, vowel => 'àéîöüÀÉÎÖÜ'['aeiouAEIOU'.indexOf(vowel)]);
            const lengthen = text => {
              const words = text.replace(/\\{.*?\\}/g, '');
              const padding = ' xxxxx'.repeat(words.length).slice(0, Math.max(0, Math.ceil(words.length / 3) - 2));
              return /[a-z]/i.test(words) ? `[${text.replace(/(^|\\})[^{]+/g, accent)}${padding}]` : text;
            };
            const pseudo = entry => typeof entry === 'object' ? mapValues(entry, pseudo) : lengthen(entry);
            const mapValues = (object, convert) =>
              Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value, key)]));
            const textOf = file => mapValues(file.text, (_, source) => pseudo(source));
            export const files = {
              engine: { strings: mapValues(%2$s, pseudo), text: textOf(french.engine) },
              adventure: mapValues(french.adventure, file => ({ text: textOf(file) })),
              styles: '',
            };""";

    private PseudoLocale() {}

    static void serveTo(GamePage game) throws IOException {
        String french = Browsers.asset("language_fr.js");
        String script = SCRIPT.formatted(french, Files.readString(Path.of("../static/ui/strings/en.json")));
        game.page.route(
                url -> url.endsWith(french),
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/javascript")
                        .setBody(script)));
    }
}
