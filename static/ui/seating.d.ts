// Internal: who plays with what, as the module tells the page. SeatReporter.java writes it.

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** A pad, the touch screen, or one player's keys. */
export interface Controller {
  device: Device;

  /** The keys or buttons of each control, spelt as Control.java says. The touch screen has none. */
  bindings?: Record<string, string[]>;

  /** Of a pad: its model, and whether the browser knows where its buttons are. */
  id?: string;
  isStandard?: boolean;
}

export interface Seat {
  isPlaying: boolean;

  /** Someone alone has every device, and this is the one in hand. */
  controller: Controller | null;

  /** Whether its pad has been unplugged. */
  isCutOff: boolean;
}

export interface Seating {
  /** The one whose names go in what is said to everyone. */
  shared: Controller;

  /** All four. */
  seats: Seat[];
  hasTouch: boolean;

  /** Whether anyone may join or leave now. */
  isOpen: boolean;

  /** Whether the real devices have been read for any tick, and not just a host's input. */
  hasPlayed: boolean;

  /** The seat that the next to join would get. */
  nextSeat: number | null;

  /** The spare controller that the prompt speaks to. */
  invited: Controller | null;
  sparePad: Controller | null;

  /** Whether a button is being held to join, or to leave a seat. */
  isHolding: boolean;
  leavingSeat: number | null;
}
