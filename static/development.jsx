// The package's entry for development servers. Before version 8, Vite's moves a .js entry away from the files that it
// fetches, and leaves a .jsx where it is.
export * from './orbfall.js';
