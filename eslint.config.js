import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/', '**/generated/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { curly: 'error', eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  {
    files: ['bench/**'],
    languageOptions: { globals: { ...globals.node, game: false, probe: false, timeSteps: false, census: false } },
  },
];
