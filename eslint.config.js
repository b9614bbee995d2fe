import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, BUILD: false } },
    rules: { curly: 'error', eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  { files: ['**/*.jsx'], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  { files: ['build-tools/**', 'examples/**'], languageOptions: { globals: globals.node } },
  {
    files: ['bench/**'],
    languageOptions: { globals: { ...globals.node, game: false, probe: false, timeSteps: false, census: false } },
  },
];
