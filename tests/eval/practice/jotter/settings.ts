import { settings, update } from './store';
import { done, each } from './ui';

const GROUPS = {
  Appearance: [
    ['dark', 'Dark mode', 'Use a dark colour scheme.'],
    ['compact', 'Compact cards', 'Hide the text preview in note lists.'],
    ['counts', 'Show note counts', 'Display totals next to notebooks and tags.'],
  ],
  Editor: [
    ['spellcheck', 'Spell check', 'Underline misspelled words as you type.'],
    ['word_count', 'Show word count', 'Displayed below the editor.'],
  ],
  System: [
    ['backup', 'Automatic backups', 'Write a snapshot to the data directory every night.'],
    ['updates', 'Check for updates', 'Notify me when a new version is released.'],
  ],
};

// Only the first group's switches are tied to their labels, as where a page has grown piece by piece.
const row = ([key, label, hint], labelled) => `<div class="setting">
  <div class="grow"><label${labelled ? ` for="${key}"` : ''}>${label}</label><br><small>${hint}</small></div>
  <button id="${key}" class="switch" role="switch" aria-checked="${settings()[key]}" data-do="flip"></button></div>`;

const group = ([name, rows], index) => `<h3>${name}</h3>${each(rows, (entry) => row(entry, index === 0))}`;

export const settingsPage = () => `<div class="sheet"><h1>Settings</h1>${each(Object.entries(GROUPS), group)}</div>`;

export const settingsActions = {
  flip: ({ id }) => update('settings', settings(), { [id]: !settings()[id] }).then(() => done('Settings updated')),
};
