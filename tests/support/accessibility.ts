import axe from 'axe-core';
import { THEMES } from '../../src/core/settings/appearance';

/**
 * What axe finds wrong with the panel as it stands: by every rule in the present theme, and in each of the others
 * by the rules that colours can change.
 */
export async function violationsInEveryTheme(panel) {
  if (!(await panel.evaluate(() => 'axe' in window))) await panel.evaluate(axe.source);
  return panel.evaluate(async (themes) => {
    const { dataset } = document.documentElement;
    const present = dataset.theme;
    const found = [];
    for (const theme of new Set([present, ...themes])) {
      dataset.theme = theme;
      const rules = theme === present ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] };
      const { violations } = await window.axe.run({ ...rules, resultTypes: ['violations'] });
      for (const { id, nodes } of violations) found.push(...nodes.map(({ html }) => `${theme}: ${id}: ${html}`));
    }
    dataset.theme = present;
    return found;
  }, THEMES);
}
