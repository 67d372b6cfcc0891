import { test as base } from '@playwright/test';
import { launchDeckhand } from '../support/launch';
import { startScriptedModel } from '../support/scripted-model';
import { startSites } from '../support/sites';

export { expect } from '@playwright/test';

/** Chrome heeds only its last list of features, so this one repeats those of Playwright's that change how pages load. */
const FEATURES_OFF = [
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding'],
  ...['ThirdPartyStoragePartitioning', 'LensOverlay', 'MediaRouter', 'OptimizationHints', 'AimEnabled', 'Translate'],
  ...['RenderDocument', 'SpareRendererForSitePerProcess', 'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
];
/** Chrome's own bars, animations and spare processes take a quarter of the time. The evaluations run with them. */
const LEAN_FLAGS = [
  '--silent-debugger-extension-api',
  '--force-prefers-reduced-motion',
  `--disable-features=${FEATURES_OFF}`,
];

/** One browser serves many tests; each starts with no tabs, no data and default settings. */
export const test = base.extend({
  shared: [
    async ({}, use) => {
      const sites = await startSites();
      const deckhand = await launchDeckhand({ sites, args: LEAN_FLAGS });
      await use({ sites, deckhand });
      await deckhand.close();
      sites.close();
    },
    { scope: 'worker' },
  ],

  sites: async ({ shared }, use) => {
    await use(shared.sites);
    shared.sites.reset();
  },

  deckhand: async ({ shared }, use) => {
    await use(shared.deckhand);
    await shared.deckhand.reset();
  },

  /** `await useModel(script)` makes a scripted model the only provider, and the reader of every request. */
  useModel: async ({ deckhand }, use) => {
    const started = [];
    await use(async (script) => {
      const model = await startScriptedModel(script);
      started.push(model);
      await deckhand.settings({ providers: [model.provider], quickReading: false });
      return model;
    });
    for (const model of started) model.close();
  },
});
