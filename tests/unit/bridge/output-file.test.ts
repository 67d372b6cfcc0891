import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { confine } from '../../../src/bridge/tools/output-file';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'deckhand-path-')));
const folder = join(root, 'project');
mkdirSync(folder);
symlinkSync(root, join(folder, 'up'));
symlinkSync(join(root, 'not-yet.txt'), join(folder, 'dangling'));
afterAll(() => rmSync(root, { recursive: true }));

test.each(['shot.png', 'new/deep/shot.png', '..shot.png', 'a/../shot.png'])(
  '%s is inside the working folder',
  (path) => {
    expect(confine(path, folder)).toBe(join(folder, path));
    expect(confine(join(folder, path), folder)).toBe(join(folder, path));
  },
);

test.each(['../shot.png', '../project-2/shot.png', 'up/shot.png', 'dangling', '.', '.git/hooks/pre-commit', 'a\0b'])(
  '%j is refused',
  (path) => {
    expect(() => confine(path, folder)).toThrow(`Name a file inside ${folder}`);
  },
);
