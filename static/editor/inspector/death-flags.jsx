// Tick boxes for a deathConfig, and buttons that show the death.
import { useComputed } from '@preact/signals';
import { Play } from 'lucide-preact';
import { useContext, useState } from 'preact/hooks';
import { useApp } from '../app.js';
import { SUBJECT, showDeath } from '../play/trials.js';
import { inWords } from '../room/things.js';
import { choicesOf, definitionOf } from '../schema/schema.js';
import { Button } from '../ui/button.jsx';
import { STEPS, readFlags, writeFlags } from './death-config.js';
import { SubjectContext } from './fold.jsx';
import { Picker } from './inputs.jsx';

/** @import { FieldProps } from './field.jsx' */

const HALVES = ['ground', 'air'];

/** @param {FieldProps} props */
export function DeathFlagsControl({ path, value, inherited, onChange }) {
  const { placement } = useContext(SubjectContext);
  const attackType = path.at(-3) === 'defense' ? String(path.at(-2)) : null;
  // `source_model` means something only in a defense, where choosing a death of its own must clear it.
  const written = readFlags(value ?? inherited ?? 'default');
  const flags = written.filter((flag) => flag !== 'source_model');

  /** @param {string} flag */
  function boxOf(flag) {
    const others = flags.filter((other) => other !== flag);
    return (
      <input
        type="checkbox"
        aria-label={flag}
        checked={written.includes(flag)}
        onChange={({ currentTarget }) => onChange(writeFlags(currentTarget.checked ? [...others, flag] : others))}
      />
    );
  }

  return (
    <>
      <table class="death-flags">
        {Object.entries(STEPS).map(([title, step]) => (
          <tbody>
            <tr>
              {[title, ...HALVES].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
            {step.map(({ name, does }) => (
              <tr>
                <th scope="row">
                  {inWords(name)}
                  <p class="help">{does}</p>
                </th>
                {HALVES.map((half) => (
                  <td>{boxOf(`${name}_${half}`)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      {attackType && <label>{boxOf('source_model')} Use the model’s own flags instead</label>}
      {placement && <DeathPreview placement={placement} attackType={attackType} />}
    </>
  );
}

/** @param {{placement: import('../json/values.js').Fields, attackType: string | null}} props */
function DeathPreview({ placement, attackType }) {
  const { playtest } = useApp();
  const [chosen, choose] = useState('normal');
  const type = /** @type {Parameters<typeof showDeath>[2]} */ (attackType ?? chosen);
  const fate = useComputed(() => {
    const state = playtest.state.value;
    const entity = state?.entities.find(({ id }) => id === SUBJECT);
    const wasThere = state && playtest.events.value.some((event) => 'entity' in event && event.entity === SUBJECT);
    return entity
      ? [...entity.deathState, entity.deathPhase].filter(Boolean).join(', ') || 'alive'
      : wasThere && 'gone';
  }).value;

  function revive() {
    playtest.game.revive(SUBJECT);
    playtest.step(0);
  }

  return (
    <div class="row wraps">
      <Button icon={Play} onClick={() => showDeath(playtest, placement, type, false)}>
        Die on the ground
      </Button>
      <Button icon={Play} onClick={() => showDeath(playtest, placement, type, true)}>
        Die in the air
      </Button>
      {!attackType && (
        <Picker label="Finished by" choices={choicesOf(definitionOf('AttackType'))} value={chosen} onChange={choose} />
      )}
      {fate && <output class="fate">{fate}</output>}
      {fate && fate.includes('dead') && <Button onClick={revive}>Revive</Button>}
    </div>
  );
}
