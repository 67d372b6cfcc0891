import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { UserError } from '../core/app/errors';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

function usualPlaces(): string[] {
  const { env } = process;
  if (process.platform === 'darwin') return MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
  const [folders, names] =
    process.platform === 'win32'
      ? [[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_PROGRAMS]
      : [(env.PATH ?? '').split(delimiter), COMMANDS];
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
}

/** The browser that `CHROME_PATH` names, or else an installed Chrome, Chromium or Edge. */
export function findBrowser(): string | undefined {
  const named = process.env.CHROME_PATH;
  if (!named) return usualPlaces().find((path) => existsSync(path));
  if (existsSync(named)) return named;
  throw new UserError(`CHROME_PATH is ${named}, but there is no such file. Correct it, or unset it.`, 'no-browser');
}
