// Builds the game when npm packs this repository, as it does to install it from a git URL.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { ROOT } from './project.js';

// npm also runs this after installing the repository's own packages, which needs no build.
const { npm_command: command = '', npm_config_local_prefix: project = '' } = process.env;
const isInstallingHere = ['install', 'ci'].includes(command) && path.relative(project, ROOT) === '';

if (!isInstallingHere) {
  const maven = 'mvn -B -ntp -q -P-checks -Dmaven.test.skip=true package';
  // Its output goes to standard error, since `npm pack` prints the tarball's name on standard output.
  if (spawnSync(maven, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] }).status !== 0) {
    console.error('Orbfall could not be built. From source, it needs JDK 17 or later and Maven.');
    process.exit(1);
  }
}
