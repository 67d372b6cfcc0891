import { expect, test } from 'vitest';
import { z } from 'zod';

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

function section([folder, title]) {
  const actions = Object.entries(files).filter(([path]) => path.includes(`/${folder}/actions/`));
  const head =
    '| Action | Does | Commands that need no model to be understood | Input | Effect |\n|---|---|---|---|---|';
  return actions.length > 0 ? `\n## ${title}\n\n${head}\n${actions.map(([, action]) => row(action)).join('\n')}\n` : '';
}

test('the reference lists every action as its file declares it', async () => {
  const page = `# Actions and commands

Generated from the actions' own files by \`npm run reference\`. An input marked \`?\` is optional.
[Architecture](architecture.md#after-an-interruption) explains the effects.
${Object.entries(AREAS).map(section).join('')}`;
  for (const { name } of Object.values(files)) expect(page).toContain(`| \`${name}\` |`);
  await expect(page).toMatchFileSnapshot('../../docs/reference.md');
});
