import { constants, lstatSync, realpathSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { messageOf, UserError } from '../../core/app/errors';

/** Where a path really leads, through the links of as much of it as exists. Throws for a link that leads nowhere. */
function realLocation(path: string): string {
  return lstatSync(path, { throwIfNoEntry: false })
    ? realpathSync(path)
    : join(realLocation(dirname(path)), basename(path));
}

/** The file that `path` names, if that is inside the working folder. A page's words could run from `.git`. */
export function confine(path: string, folder: string): string {
  const refusal = new UserError(
    `The path ${path} is outside the working folder, or is not a file's. Name a file inside ${folder}.`,
    'usage',
  );
  try {
    const file = realLocation(resolve(folder, path));
    const inside = relative(realpathSync(folder), file);
    const parts = inside.toLowerCase().split(sep);
    if (inside && !isAbsolute(inside) && parts[0] !== '..' && !parts.includes('.git')) return file;
  } catch {
    throw refusal;
  }
  throw refusal;
}

export async function writeOutput(file: string, content: string | Buffer): Promise<void> {
  const { O_WRONLY, O_CREAT, O_TRUNC, O_NOFOLLOW = 0 } = constants;
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content, { flag: O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW });
  } catch (error) {
    throw new UserError(`The file could not be written (${messageOf(error)}). Name another path.`);
  }
}
