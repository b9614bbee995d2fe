// The tools, their settings, and the palette below them.
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Cable,
  Eraser,
  Hand,
  MousePointer2,
  PaintRoller,
  Route,
} from 'lucide-preact';
import { SquarePlus } from 'lucide-preact';
import { useApp } from '../app.js';
import { BLANK } from '../room/terrain.js';
import { Button } from '../ui/button.jsx';
import { Palette } from './palette.jsx';

/** @import { LucideIcon } from 'lucide-preact' */
/** @import { ToolName } from './toolbox.js' */

/** @type {{name: ToolName, label: string, icon: LucideIcon, hint: string, isForLand?: boolean}[]} In the order of their keys. */
export const TOOL_BUTTONS = [
  { name: 'select', label: 'Select', icon: MousePointer2, hint: 'Click a thing to change it, and drag it to move it.' },
  { name: 'wire', label: 'Wire', icon: Cable, hint: 'Click a switch, and then the gate that it opens.' },
  { name: 'path', label: 'Path', icon: Route, hint: 'Click a platform, and then each place that it travels to.' },
  { name: 'hand', label: 'Pan', icon: Hand, hint: 'Drag to move the view.' },
  {
    name: 'land',
    label: 'Land',
    icon: SquarePlus,
    hint: 'Drag over the sky to add land, level with where you begin.',
    isForLand: true,
  },
  {
    name: 'raise',
    label: 'Raise',
    icon: ArrowUpFromLine,
    hint: 'Each stroke is a step. The player walks up one, and jumps up two.',
    isForLand: true,
  },
  {
    name: 'lower',
    label: 'Lower',
    icon: ArrowDownToLine,
    hint: 'Each stroke lowers the land a step.',
    isForLand: true,
  },
  {
    name: 'cut',
    label: 'Cut',
    icon: Eraser,
    hint: 'Drag to cut land away. The player can jump a gap of two tiles.',
    isForLand: true,
  },
  {
    name: 'paint',
    label: 'Paint',
    icon: PaintRoller,
    hint: 'Drag to paint the ground. It changes only the look.',
    isForLand: true,
  },
];

const BRUSHES = new Map([
  [1, '1×1'],
  [2, '2×2'],
  [3, '3×3'],
  [5, '5×5'],
  [0, 'Rectangle'],
]);

const SURFACES = new Map([
  ['p', 'Path'],
  ['s', 'Stone'],
  ['w', 'Wood'],
  [BLANK, 'Plain'],
]);

/** @param {{isShown: boolean}} props It keeps its thumbnails and its search while it is hidden. */
export function ToolPanel({ isShown }) {
  const { toolbox } = useApp();
  const current = TOOL_BUTTONS.find(({ name }) => name === toolbox.tool.value);
  const buttons = TOOL_BUTTONS.map(({ name, label, icon, hint }, index) => (
    <Button
      icon={icon}
      kind="tool"
      title={`${hint} (${index + 1})`}
      isPressed={name === current?.name}
      onClick={() => toolbox.choose(name)}
    >
      {label}
    </Button>
  ));
  const firstForLand = TOOL_BUTTONS.findIndex(({ isForLand }) => isForLand);
  return (
    <aside class="tool-panel" aria-label="Tools" hidden={!isShown}>
      <div class="tools">{buttons.slice(0, firstForLand)}</div>
      <div class="tools">{buttons.slice(firstForLand)}</div>
      <Palette />
    </aside>
  );
}

/** They lie over the picture, so that the palette does not move as they come and go. */
export function ToolSettings() {
  const { tool, brush, surface } = useApp().toolbox;
  const isForLand = TOOL_BUTTONS.find(({ name }) => name === tool.value)?.isForLand;
  return (
    <>
      {isForLand && <Choices label="Brush" choices={BRUSHES} chosen={brush} />}
      {tool.value === 'paint' && <Choices label="Surface" choices={SURFACES} chosen={surface} />}
    </>
  );
}

/**
 * @template T
 * @param {{label: string, choices: Map<T, string>, chosen: import('@preact/signals').Signal<T>}} props
 */
function Choices({ label, choices, chosen }) {
  return (
    <div class="choices" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {[...choices].map(([value, text]) => (
        <Button isPressed={value === chosen.value} onClick={() => (chosen.value = value)}>
          {text}
        </Button>
      ))}
    </div>
  );
}
