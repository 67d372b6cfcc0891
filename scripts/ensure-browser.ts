import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from '../src/bridge/find-browser';
import { UserError } from '../src/core/app/errors';

const DOWNLOAD_LIMIT_MS = 120_000;

function succeeds(command: string, timeout?: number): boolean {
  return spawnSync(command, { shell: true, stdio: 'inherit', timeout }).status === 0;
}

function available(): string | undefined {
  return findBrowser() ?? [chromium.executablePath()].find((path) => existsSync(path));
}

function installDebianPackage(): void {
  if (!existsSync('/etc/debian_version')) return;
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const apt = `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  succeeds(`${apt} update && ${apt} install -y --no-install-recommends chromium fonts-liberation >/dev/null`);
}

/** Finds a browser or installs one: Playwright's download, else Debian's package. Sets `CHROME_PATH` to it. */
export function ensureBrowser(): string {
  if (!available()) {
    console.log('No Chrome, Chromium or Edge was found. Installing Chromium…');
    const downloaded = succeeds('npx playwright install --no-shell chromium', DOWNLOAD_LIMIT_MS);
    // The download brings no system libraries, so on a bare machine it may not start.
    if (!downloaded || spawnSync(chromium.executablePath(), ['--version']).status !== 0) installDebianPackage();
  }
  const path = available();
  if (!path) throw new UserError('No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH.');
  return (process.env.CHROME_PATH = path);
}
