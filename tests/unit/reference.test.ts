import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';

const REFERENCE = `${import.meta.dirname}/../../docs/reference.md`;
const files = import.meta.glob('../../src/features/**/*.action.ts', { eager: true, import: 'default' });

const AREAS = {
  tabs: 'Tabs',
  page: 'Pages',
  explore: 'Tasks that need looking',
  knowledge: 'Answers and extraction',
  memory: 'Memory',
  routines: 'Routines',
  obsidian: 'Obsidian',
  search: 'Web search',
  apps: 'Apps and page tools',
  agents: 'For coding agents',
  chat: 'Chat',
};

const code = (items) => items.map((item) => `\`${item.replaceAll('|', '\\|')}\``).join(', ');

function row({ name, description, input, effect, commands = [] }) {
  const { properties = {}, required = [] } = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  const fields = Object.keys(properties).map((field) => (required.includes(field) ? field : `${field}?`));
  return `| \`${name}\` | ${description} | ${code(commands)} | ${code(fields)} | ${effect} |`;
}

const folderOf = (path) => /([\w-]+)\/actions\//.exec(path)[1];

function pageOf(entries) {
  const head =
    '| Action | Does | Commands that need no model to be understood | Input | Effect |\n|---|---|---|---|---|';
  const folders = new Set([...Object.keys(AREAS), ...entries.map(([path]) => folderOf(path))]);
  const sections = [...folders].map((folder) => {
    const rows = entries.filter(([path]) => folderOf(path) === folder).map(([, action]) => row(action));
    return rows.length > 0 ? `\n## ${AREAS[folder] ?? folder}\n\n${head}\n${rows.join('\n')}\n` : '';
  });
  return `# Actions and commands

Generated from the actions' own files by \`npm run reference\`. An input marked \`?\` is optional.
[Architecture](architecture.md#after-an-interruption) explains the effects.
${sections.join('')}`;
}

// An action that is not listed yet fails nothing, so that adding one takes no second file.
test('the reference describes each action as its file declares it; `npm run reference` rewrites it', async () => {
  const present = readFileSync(REFERENCE, 'utf8');
  const isWanted = ([, { name }]) => import.meta.env.MODE === 'rewrite' || present.includes(`\n| \`${name}\` |`);
  const listed = Object.entries(files).filter(isWanted);
  expect(listed.length).toBeGreaterThan(0);
  await expect(pageOf(listed)).toMatchFileSnapshot(REFERENCE);
});
