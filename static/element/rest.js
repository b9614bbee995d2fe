// Internal: the code that the first frame does not need. This and what it imports are one script, fetched with the
// second pack.
export { AudioOutput } from '../audio/audio-output.js';
export { english } from '../ui/strings.js';
export { BoonsHud } from '../ui/hud/later/boons-hud.js';
export { PlayersHud } from '../ui/hud/later/players-hud.js';
export { RewindOverlay } from '../ui/hud/later/rewind-overlay.js';
export { fillBrawlSummary } from '../ui/screens/later/brawl-pages.js';
export { addLaterScreens } from '../ui/screens/later/later-screens.js';
export { RaceHud } from '../ui/screens/later/race-hud.js';
export { SettingsPage } from '../ui/screens/later/settings-page.js';
export { ViewerPage } from '../ui/screens/later/viewer-page.js';
