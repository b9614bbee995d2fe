// The game as it is tried, with its clock and its events.
import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, ChevronsRight, Link, ListTree, Pause, Pencil, Play } from 'lucide-preact';
import { RotateCcw, Volume2, VolumeX } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../app.js';
import { letterOf } from '../shortcuts.js';
import { Button, IconButton } from '../ui/button.jsx';

const MOST_CHARACTERS = 300;

/** It is always in the page, as removing the element would end its game. */
export function PlayPane() {
  const { playtest } = useApp();
  const showsEvents = useSignal(false);
  const isOn = playtest.isOn.value;

  /** @param {KeyboardEvent} event The game would take Escape for its menu. */
  function onKeyFirst(event) {
    if (event.key === 'Escape' && !playtest.state.value?.paused) {
      event.stopPropagation();
      playtest.stop();
    }
  }

  /** @param {KeyboardEvent} event One that the game has not taken. */
  function onKey(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    } else if (event.key === '.' || event.key === ',') {
      playtest.stepPaused(event.key === '.' ? 1 : -1);
    } else if (letterOf(event) === 'p' && !event.repeat) {
      playtest.isPaused.value = !playtest.isPaused.value;
    }
  }

  return (
    <section class="play" aria-label="Playtest" hidden={!isOn} onKeyDownCapture={onKeyFirst} onKeyDown={onKey}>
      <div class="play-view">
        <div class="play-area" />
        {isOn && showsEvents.value && <EventLog />}
      </div>
      {isOn && (playtest.outcome.value ? <Outcome /> : <KeyHints />)}
      {isOn && <Transport showsEvents={showsEvents} />}
    </section>
  );
}

function KeyHints() {
  return (
    <p class="key-hints">
      <kbd>W A S D</kbd> move <kbd>Space</kbd> jump <kbd>J</kbd> strike a foe or a switch <kbd>E</kbd> use{' '}
      <kbd>Esc</kbd> edit
    </p>
  );
}

function Outcome() {
  const { playtest, layout } = useApp();
  const outcome = playtest.outcome.value;
  return (
    outcome && (
      <div class="outcome" role="status">
        <strong>{outcome === 'cleared' ? 'Cleared!' : 'Finished'}</strong>
        <span>{outcome === 'cleared' ? 'Your run goes with the link.' : 'A clear must begin at the start.'}</span>
        {outcome === 'cleared' && (
          <Button icon={Link} kind="primary" onClick={() => layout.open('share')}>
            Share it
          </Button>
        )}
        <Button icon={RotateCcw} onClick={() => playtest.start({ isWholeGame: true })}>
          {outcome === 'cleared' ? 'Try to be faster' : 'Play from the start'}
        </Button>
      </div>
    )
  );
}

/** @param {{showsEvents: import('@preact/signals').Signal<boolean>}} props */
function Transport({ showsEvents }) {
  const { playtest } = useApp();
  const { game, isPaused, hasSound } = playtest;

  /** @param {MouseEvent} event The game keeps the focus through a click, so a key can be held while Step is clicked. */
  function keepFocus(event) {
    if (document.activeElement === game && !(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
    }
  }

  function togglePause() {
    isPaused.value = !isPaused.value;
    game.focus();
  }

  return (
    <div class="transport" onMouseDown={keepFocus}>
      <IconButton
        icon={isPaused.value ? Play : Pause}
        label={isPaused.value ? 'Run' : 'Pause'}
        keys="P"
        onClick={togglePause}
      />
      <IconButton icon={RotateCcw} label="Restart" onClick={() => playtest.restart()} />
      <IconButton icon={ChevronLeft} label="Back a tick" keys="," onClick={() => playtest.stepPaused(-1)} />
      <IconButton icon={ChevronRight} label="Step a tick" keys="." onClick={() => playtest.stepPaused(1)} />
      <IconButton icon={ChevronsRight} label="Step ten ticks" onClick={() => playtest.stepPaused(10)} />
      <Clock />
      <IconButton
        icon={hasSound.value ? Volume2 : VolumeX}
        label="Sound"
        isPressed={hasSound.value}
        onClick={() => (hasSound.value = !hasSound.value)}
      />
      <Button icon={ListTree} isPressed={showsEvents.value} onClick={() => (showsEvents.value = !showsEvents.value)}>
        Events
      </Button>
      <EditHere />
    </div>
  );
}

function Clock() {
  const { playtest } = useApp();
  const { first, last } = playtest.scrubber.range.value;
  const { tick = 0, player } = playtest.state.value ?? {};
  return (
    <>
      <input
        type="range"
        aria-label="Time"
        title="Drag to go back in time"
        min={first}
        max={last}
        value={tick}
        onInput={({ currentTarget }) => playtest.scrubTo(currentTarget.valueAsNumber)}
      />
      <span class="readout">
        tick {tick} · {player?.at.map((value) => value.toFixed(1)).join(', ')}
      </span>
    </>
  );
}

/** Goes back to editing, in the room and at the place that the player has reached. */
function EditHere() {
  const { playtest, editor, camera, layout } = useApp();

  function edit() {
    const state = playtest.state.value;
    playtest.stop();
    layout.view.value = 'room';
    if (state && editor.project.value.isGame && state.room !== editor.room.value?.id) {
      editor.showRoom(state.room);
    } else if (state) {
      camera.reveal(state.player.at);
    }
  }

  return (
    <Button icon={Pencil} onClick={edit} title="Edit where the player is now">
      Edit here
    </Button>
  );
}

function EventLog() {
  const { playtest } = useApp();
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const events = playtest.events.value;
  // Whoever has scrolled back is reading, and is left there.
  const isAtEnd = !list.current || list.current.scrollHeight - list.current.scrollTop - list.current.clientHeight < 8;
  useLayoutEffect(() => {
    if (isAtEnd) {
      list.current?.scrollTo(0, list.current.scrollHeight);
    }
  });
  return (
    <aside class="events" aria-label="Events">
      <ol ref={list} tabIndex={0}>
        {events.map(({ tick, type, ...fields }) => (
          <li class={type === 'error' ? 'error' : undefined}>
            {tick} <b>{type}</b>{' '}
            {Object.entries(fields)
              .map(([name, value]) => `${name}: ${value}`)
              .join(', ')
              .slice(0, MOST_CHARACTERS)}
          </li>
        ))}
      </ol>
      <Button onClick={() => (playtest.events.value = [])}>Clear the list</Button>
    </aside>
  );
}
