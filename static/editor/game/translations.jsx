// A table of all that a player reads, with a column for each of the game's languages.
import { Plus } from 'lucide-preact';
import { useApp } from '../app.js';
import { addLanguage, languagesOf } from '../project/game-files.js';
import { Button } from '../ui/button.jsx';

export function Translations() {
  const { editor, checks, notices } = useApp();
  const project = editor.project.value;
  const verdict = checks.verdict.value;
  const languages = languagesOf(project);

  function add() {
    const typed = prompt('The language’s tag, such as fr, es or pt-BR')?.trim();
    try {
      const [tag] = typed ? Intl.getCanonicalLocales(typed.replace('_', '-')) : [];
      if (tag) {
        editor.change(addLanguage(project, tag));
      }
    } catch {
      notices.fail(`“${typed}” is not a language’s tag. French is fr, and Brazilian Portuguese is pt-BR.`);
    }
  }

  return (
    <>
      {verdict?.hasErrors && <p class="muted">The texts are listed once the game has no errors.</p>}
      <table class="translations">
        <thead>
          <tr>
            <th scope="col">As written</th>
            {languages.map(({ tag }) => (
              <th scope="col">{tag}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {verdict?.texts.map((text) => (
            <tr key={text}>
              <th scope="row">{text}</th>
              {languages.map(({ tag, file }) => (
                <td>
                  <Translation label={`“${text}” in ${tag}`} place={{ file, path: ['text', text] }} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Button icon={Plus} onClick={add}>
        Add a language
      </Button>
    </>
  );
}

/** @param {{label: string, place: import('../project/project.js').Place}} props */
function Translation({ label, place }) {
  const { editor, layout } = useApp();
  const value = editor.project.value.valueAt(place) ?? '';
  return typeof value === 'string' ? (
    <input
      aria-label={label}
      value={value}
      onInput={({ currentTarget }) => editor.set(place, currentTarget.value || undefined, label)}
    />
  ) : (
    <Button kind="quiet" onClick={() => layout.showText({ file: place.file })}>
      Plural forms
    </Button>
  );
}
