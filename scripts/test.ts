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

ensureBrowser();
for (const path of [UNIT_REPORT, BROWSER_REPORT]) rmSync(path, { force: true });

await Promise.all([
  stage('Types', 'npm run -s typecheck'),
  stage('Build', 'npm run -s build').then(() => stage('Lint', 'npm run -s lint')),
]);
await stage('Unit tests', `vitest run --reporter=dot --reporter=json --outputFile.json=${UNIT_REPORT}`);
await stage('Browser tests', 'playwright test');

const unit = report<{ numPassedTests: number; numFailedTests: number }>(UNIT_REPORT);
const { stats } = report<{ stats: { expected: number; unexpected: number } }>(BROWSER_REPORT);
console.log(`${unit.numPassedTests + stats.expected} passed, ${unit.numFailedTests + stats.unexpected} failed`);
