// Internal: opening and sharing links. This and what it imports are one script, fetched when a link is first met.
export { default as english } from '../ui/strings/en.json' with { type: 'json' };
export { addressOf } from './link-address.js';
export { openLink } from './open-link.js';
export { share } from './share-page.js';
