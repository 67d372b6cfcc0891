// What the lessons of each app are written with.

export const link = (page, name) => page.getByRole('link', { name, exact: true }).filter({ visible: true }).first();
export const button = (page, name) => page.getByRole('button', { name, exact: true }).filter({ visible: true }).first();

/** Key by key, as a person does. */
export async function type(field, value) {
  await field.click();
  await field.press('ControlOrMeta+a');
  await field.pressSequentially(value);
}

export async function search(field, words) {
  await type(field, words);
  await field.press('Enter');
}

/** With the keys, since a choice that a script makes is no user's event. */
export async function choose(list, label) {
  await list.focus();
  await list.pressSequentially(label);
}

export const changed = (key, fields) => ({ changed: { [key]: fields } });
export const created = (table, fields) => ({ created: [{ table, fields }] });
export const deleted = (key) => ({ deleted: [key] });
