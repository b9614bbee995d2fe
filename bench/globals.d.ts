// What the functions that run in a page find there.
declare var game: import('../static/orbfall.js').OrbfallGame;
declare var probe: any;
declare var timeSteps: (steps: number) => number;
declare var census: () => Record<string, number>;
