import { createWorkspace } from '../support/bridge';
import { quietFlags } from '../support/launch';
import { test as base } from './fixtures';

export { expect } from './fixtures';

export const test = base.extend({
  workspace: async ({ sites }, use) => {
    const workspace = await createWorkspace(quietFlags(sites));
    await use(workspace);
    await workspace.close();
  },
});
