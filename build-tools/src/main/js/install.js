// Installs the npm packages that the build and the linters use, unless they are there already.
import { execSync } from 'node:child_process';
import { ROOT, readText } from './project.js';

/** @param {string} name */
function installedVersion(name) {
  try {
    return JSON.parse(readText(`node_modules/${name}/package.json`)).version;
  } catch {
    return null;
  }
}

const { devDependencies } = JSON.parse(readText('package.json'));
if (Object.entries(devDependencies).some(([name, version]) => installedVersion(name) !== version)) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { cwd: ROOT, stdio: 'inherit' });
}
