// All that can be placed, with a picture of each.
import { useComputed, useSignal } from '@preact/signals';
import { DoorOpen, Flag, MapPin, Zap } from 'lucide-preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useApp } from '../app.js';
import { addHazard, patchOf } from '../room/placing.js';
import { paletteGroups, searchPalette } from './palette-items.js';

/** @import { Fields } from '../json/values.js' */
/** @import { PaletteItem } from './palette-items.js' */

const ICONS = { start: MapPin, goal: Flag, exit: DoorOpen, trigger: Zap };

/** Out of a thumbnail's view. */
const FAR_AWAY = [-1000, 0, -1000];

export function Palette() {
  const { library, editor } = useApp();
  const query = useSignal('');
  const ownNames = useComputed(() => JSON.stringify(editor.models.value.ownNames())).value;
  const groups = useMemo(() => paletteGroups(library, editor.models.peek()), [ownNames]);
  const words = query.value.trim();
  const shown = words ? [{ title: 'Found', items: searchPalette(groups, words) }] : groups;
  return (
    <div class="palette">
      <input
        type="search"
        aria-label="Search things to place"
        placeholder="Search things to place"
        value={query.value}
        onInput={({ currentTarget }) => (query.value = currentTarget.value)}
      />
      <div class="palette-groups">
        {shown.map(({ title, items }) => (
          <section key={title}>
            <h2>{items.length > 0 ? title : 'Nothing has that name'}</h2>
            <div class="palette-items">
              {items.map((item) => (
                <PaletteButton key={item.kind + item.id} item={item} />
              ))}
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}

/** @param {{item: PaletteItem}} props */
function PaletteButton({ item }) {
  const { toolbox } = useApp();
  const isChosen = useComputed(() => toolbox.item.value?.id === item.id && toolbox.item.value.kind === item.kind).value;
  const Icon = item.kind === 'entity' || item.kind === 'hazard' ? null : ICONS[item.kind];
  return (
    <button
      type="button"
      title={item.about}
      aria-pressed={isChosen}
      onClick={() => (isChosen ? toolbox.choose('select') : toolbox.choose('place', item))}
    >
      {Icon ? (
        <span class={`thumbnail ${item.kind}`}>
          <Icon aria-hidden="true" />
        </span>
      ) : (
        <Thumbnail item={item} />
      )}
      <span>{item.label}</span>
    </button>
  );
}

/** @param {{item: PaletteItem}} props It is drawn once it has been scrolled into view. */
function Thumbnail({ item }) {
  const { editor, picture } = useApp();
  const [address, setAddress] = useState('');
  const element = useRef(/** @type {HTMLSpanElement | null} */ (null));
  const text = useComputed(() =>
    JSON.stringify(sampleOf(item, item.model ? editor.models.value.get(item.model).fields : {})),
  );
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) {
        observer.disconnect();
        picture.thumbnailOf(JSON.parse(text.value)).then(setAddress);
      }
    });
    observer.observe(/** @type {Element} */ (element.current));
    return () => observer.disconnect();
  }, [text.value, picture.artVersion.value]);
  return (
    <span class="thumbnail" ref={element}>
      {address && <img src={address} alt="" draggable={false} />}
    </span>
  );
}

/**
 * A tiny level that shows an item.
 *
 * @param {PaletteItem} item
 * @param {Fields} model Its fields, if it is an entity.
 */
function sampleOf({ hazard }, { kind, mode, look, size, scale, behaviour, animations }) {
  if (!hazard) {
    const sample = { kind, mode, look, size, scale, behaviour, animations: animations?.idle && { idle: {} } };
    return {
      terrain: ['0'],
      start: FAR_AWAY,
      models: { sample },
      entities: [{ model: 'sample', at: [0, 0, 0], facing: 'south' }],
    };
  }
  const rows = hazard.type === 'hole' ? ['4444', '4..4', '4..4', '4444'] : Array(4).fill('4444');
  const level = { terrain: rows, start: FAR_AWAY };
  addHazard(level, hazard, patchOf([1, 1], [2, 2], 2));
  return level;
}
