// The project's errors and warnings. A click on one selects its cause.
import { batch } from '@preact/signals';
import { CircleAlert, CircleCheck, Lightbulb, TriangleAlert } from 'lucide-preact';
import { useApp } from '../app.js';
import { startsWith } from '../json/values.js';
import { MANIFEST } from '../project/project.js';
import { feetOf } from '../room/geometry.js';
import { tipFor } from '../room/tips.js';

/** @import { App } from '../app.js' */
/** @import { Problem } from '../engine/problems.js' */

export function ProblemList() {
  const app = useApp();
  const verdict = app.checks.verdict.value;
  const problems = (verdict?.problems ?? []).toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <section class="problems" aria-label="Problems" aria-busy={verdict?.project !== app.editor.project.value}>
      {problems.length === 0 ? (
        <p class="fine">
          <CircleCheck aria-hidden="true" /> {verdict ? 'No problems' : 'Checking…'}
          {verdict && <Tip />}
        </p>
      ) : (
        <ul>
          {problems.map((problem) => (
            <li>
              <button type="button" class={problem.severity} onClick={() => showCause(app, problem)}>
                {problem.severity === 'error' ? (
                  <CircleAlert aria-label="Error" />
                ) : (
                  <TriangleAlert aria-label="Warning" />
                )}
                <span>{problem.message}</span>
                <small>
                  {verdict?.project.isGame && `${problem.file}, `}line {problem.line}
                </small>
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Tip() {
  const { editor, layout } = useApp();
  const level = layout.view.value === 'room' ? editor.level.value : null;
  const tip = level && tipFor(level, editor.things.value);
  return (
    tip && (
      <button type="button" class="tip" onClick={() => editor.select(tip.thing ? [tip.thing.key] : [])}>
        <Lightbulb aria-label="Tip" /> {tip.text}
      </button>
    )
  );
}

/**
 * @param {App} app
 * @param {Problem} problem
 */
function showCause({ editor, layout, camera }, { file, path, from, to }) {
  const room = editor.project.value.rooms.find((each) => each.file === file && startsWith(path ?? [], each.path));
  const inRoom = room && path ? path.slice(room.path.length) : (path ?? []);
  batch(() => {
    if (room) {
      editor.showRoom(room.id);
    }
    layout.view.value = room || file !== MANIFEST ? 'room' : 'game';
    const thing = room && editor.things.value.findLast((each) => each.kind !== 'wire' && isWithin(inRoom, each));
    if (thing) {
      editor.select([thing.key]);
      camera.reveal(thing.box ? feetOf(thing.box) : camera.pose.value.focus);
    } else if (inRoom[0] === 'models' && inRoom.length > 1) {
      editor.inspectModel(String(inRoom[1]));
    }
    layout.pointedAt.value = path && { file, path };
    layout.isInspectorOut.value = path !== null;
    if (!path || layout.isTextOpen.value || (!room && file !== MANIFEST) || inRoom.includes('lua')) {
      layout.showText({ file, range: { from, to } });
    }
  });
}

/**
 * A wave's entities are things of their own.
 *
 * @param {import('../json/parse.js').Path} path
 * @param {import('../room/things.js').Thing} thing
 */
function isWithin(path, thing) {
  return startsWith(path, thing.path) && !(thing.kind === 'wave' && path[2] === 'entities' && path.length > 3);
}
