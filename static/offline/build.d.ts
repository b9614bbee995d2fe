// Internal: what the build puts into the service worker. See build-tools/src/main/js/web-app.js.

declare const BUILD: {
  /** The name of this build, which its page also bears. */
  name: string;

  /** The integrity hash of each file that the page needs, by its address from the worker. */
  files: Record<string, string>;

  /** Those among them that are kept only for a player who has used them, such as a language. */
  optional: string[];
};
