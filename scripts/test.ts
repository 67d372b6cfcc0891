import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { ensureBrowser } from './ensure-browser';

const UNIT_REPORT = '.cache/unit-report.json';
const BROWSER_REPORT = '.cache/browser-report.json';

async function stage(name: string, command: string): Promise<void> {
  const started = Date.now();
  const [code] = (await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit')) as [number | null];
  console.log(`${name}: ${code === 0 ? 'ok' : 'FAILED'} (${Math.round((Date.now() - started) / 1000)} s)`);
  if (code !== 0) process.exitCode = 1;
}

function report<Report>(path: string): Report {
  return JSON.parse(readFileSync(path, 'utf8')) as Report;
}

for (const path of [UNIT_REPORT, BROWSER_REPORT]) rmSync(path, { force: true });

const built = stage('Build', 'npm run -s build');
// These take the time that the browser's download and its tests leave idle.
const gently = process.platform === 'win32' ? '' : 'nice ';
const checked = stage('Types and lint', `${gently}npm run -s typecheck && ${gently}npm run -s lint`);
ensureBrowser();
await built;
await stage('Unit tests', `vitest run --reporter=dot --reporter=json --outputFile.json=${UNIT_REPORT}`);
await stage('Browser tests', 'playwright test');
await checked;

const unit = report<{ numPassedTests: number; numFailedTests: number }>(UNIT_REPORT);
const { stats } = report<{ stats: { expected: number; unexpected: number } }>(BROWSER_REPORT);
console.log(`${unit.numPassedTests + stats.expected} passed, ${unit.numFailedTests + stats.unexpected} failed`);
