// The controls, on one page.
import { Dialog } from './dialog.jsx';

const SECTIONS = {
  'Look around': [
    ['Move', 'Drag with the middle button or Space, or press W A S D. Two fingers'],
    ['Turn', 'Drag with the right button, or press Q and E. Twist two fingers, or slide three'],
    ['Zoom', 'The wheel, or + and −. Pinch'],
  ],
  Build: [
    ['Choose a tool', '1 to 9. Esc goes back to Select'],
    ['Select several', 'Drag round them, or Shift and click. Ctrl+A for all'],
    ['Move', 'Drag, with Alt for small steps. The arrows, Page Up and Page Down'],
    ['Turn, delete', 'R, Delete'],
    ['Copy, paste', 'Ctrl+C, Ctrl+X and Ctrl+V, even between tabs. Ctrl+D duplicates'],
    ['Without a mouse', 'The arrows move a cursor, and Enter uses the tool there'],
  ],
  Play: [
    ['Start', 'Ctrl+Enter. Over the picture, P starts at the pointer'],
    ['Move and act', 'W A S D, Space to jump, J to strike, E to use'],
    ['Study', 'P pauses. The full stop and the comma step a tick each way'],
    ['Back to editing', 'Esc'],
  ],
  'What the player can do': [
    ['Climb', 'Walk up one step of Raise, and jump up two'],
    ['Leap', 'Across a gap of two tiles'],
  ],
  Words: [
    ['Clear', 'A run from the start to the end. A link carries yours as proof'],
    ['Model', 'A kind of thing, such as a sentry, which can be placed many times'],
    ['Flag', 'A name that is on or off. One thing sets it, and others wait for it'],
    ['Tick', 'A sixtieth of a second'],
    ['Unit', 'The width of a tile'],
  ],
};

export function HelpDialog() {
  return (
    <Dialog title="Help">
      {Object.entries(SECTIONS).map(([title, rows]) => (
        <>
          <h3>{title}</h3>
          <dl>
            {rows.map(([what, how]) => (
              <>
                <dt>{what}</dt>
                <dd>{how}</dd>
              </>
            ))}
          </dl>
        </>
      ))}
    </Dialog>
  );
}
