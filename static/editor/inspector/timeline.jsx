// An animation's frames from left to right, with its hit boxes as bars and its events as marks that can be dragged.
import { Plus } from 'lucide-preact';
import { fieldsOf, itemsOf } from '../json/values.js';
import { clamp } from '../room/geometry.js';
import { Button } from '../ui/button.jsx';

/** @import { Fields } from '../json/values.js' */

/** In frames: how long a new hit box hurts. */
const NEW_HIT = 4;

/**
 * @param {object} props
 * @param {Fields} props.animation
 * @param {number} props.ticks
 * @param {number} props.frame The one that the picture shows.
 * @param {(frame: number) => void} props.onSeek
 * @param {(list: 'hits' | 'events', items: unknown[]) => void} props.onChange
 */
export function Timeline({ animation, ticks, frame, onSeek, onChange }) {
  const [hits, events] = [animation.hits, animation.events].map((list) => itemsOf(list).map(fieldsOf));
  const last = ticks - 1;
  const percent = (/** @type {number} */ frames) => `${(100 * frames) / ticks}%`;

  /**
   * @param {PointerEvent} press
   * @param {(frames: number) => void} move Hears how far the pointer has come.
   */
  function drag(press, move) {
    const element = /** @type {HTMLElement} */ (press.currentTarget);
    const width = element.closest('.tracks')?.clientWidth ?? 1;
    const life = new AbortController();
    const onMove = (/** @type {PointerEvent} */ { clientX }) =>
      move(Math.round(((clientX - press.clientX) / width) * ticks));
    press.stopPropagation();
    element.setPointerCapture(press.pointerId);
    element.addEventListener('pointermove', onMove, { signal: life.signal });
    element.addEventListener('lostpointercapture', () => life.abort(), { signal: life.signal });
  }

  /**
   * @param {Fields} hit
   * @param {number} index
   */
  function barOf(hit, index) {
    const { from = 0, to = from } = hit;
    const set = (/** @type {Fields} */ change) => {
      onChange('hits', hits.with(index, { ...hit, ...change }));
      onSeek(change.from ?? change.to);
    };
    const slide = (/** @type {number} */ by) => {
      const start = clamp(from + by, 0, Math.max(0, last - (to - from)));
      set({ from: start, to: start + to - from });
    };
    return (
      <div class="track">
        <div
          class="hit"
          style={{ left: percent(from), width: percent(to - from + 1) }}
          title={`Hurts on frames ${from} to ${to}`}
          onPointerDown={(press) => drag(press, slide)}
        >
          <i onPointerDown={(press) => drag(press, (by) => set({ from: clamp(from + by, 0, to), to }))} />
          <i onPointerDown={(press) => drag(press, (by) => set({ to: clamp(to + by, from, last) }))} />
        </div>
      </div>
    );
  }

  /**
   * @param {Fields} event
   * @param {number} index
   */
  function markOf(event, index) {
    const slide = (/** @type {number} */ by) => {
      const moved = clamp(event.frame + by, 0, last);
      onChange('events', events.with(index, { ...event, frame: moved }));
      onSeek(moved);
    };
    return (
      <b
        class="event"
        style={{ left: percent(event.frame + 0.5) }}
        title={`Runs on frame ${event.frame}`}
        onPointerDown={(press) => drag(press, slide)}
      />
    );
  }

  return (
    <div class="timeline">
      <input
        type="range"
        aria-label="Frame"
        min={0}
        max={last}
        value={frame}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
      />
      <div class="tracks">
        {hits.map(barOf)}
        <div class="track">{events.map(markOf)}</div>
        <div class="playhead" style={{ left: percent(frame + 0.5) }} />
      </div>
      <div class="row">
        <span class="muted">
          Frame {frame} of {ticks}
        </span>
        <Button
          icon={Plus}
          kind="quiet"
          onClick={() => onChange('hits', [...hits, { from: frame, to: Math.min(last, frame + NEW_HIT) }])}
        >
          Hit box
        </Button>
        <Button icon={Plus} kind="quiet" onClick={() => onChange('events', [...events, { frame, do: [] }])}>
          Event
        </Button>
      </div>
    </div>
  );
}
