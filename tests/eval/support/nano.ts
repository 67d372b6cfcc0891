import { dirname, join } from 'node:path';
import { cacheFolder } from '../../../scripts/encoder-model';
import { launchDeckhand, LOAD_BY_COMMAND } from '../../support/launch';

/** Chrome keeps the model in a profile, so this one lasts. An evaluation erases all that Deckhand has stored in it. */
const PROFILE = join(dirname(cacheFolder()), 'nano-profile');
/** Playwright's own switches that would keep Chrome from fetching or loading the model. */
const IN_THE_WAY = ['--disable-extensions', '--disable-component-update', '--disable-background-networking'];

/** Runs in the panel, whose script has the gesture that a download needs. */
async function fetchModel() {
  const options = { expectedOutputs: [{ type: 'text', languages: ['en'] }] };
  const state = (await self.LanguageModel?.availability(options)) ?? 'unavailable';
  if (state !== 'unavailable') (await LanguageModel.create(options)).destroy();
  return state;
}

/** The extension in a browser whose own Gemini Nano is ready. Unlike the tests' browser, it is online and has its GPU. */
export async function launchWithNano(sites) {
  const deckhand = await launchDeckhand({
    profile: PROFILE,
    ignoreDefaultArgs: IN_THE_WAY,
    flags: [
      LOAD_BY_COMMAND,
      '--no-first-run',
      `--host-resolver-rules=MAP *.test:80 127.0.0.1:${sites.port}`,
      // In place of Playwright's list, which turns off the service that loads models.
      '--disable-features=HttpsUpgrades,MediaRouter,PaintHolding',
      ...JSON.parse(process.env.DECKHAND_BROWSER_ARGS || '[]'),
    ],
  });
  try {
    console.log(`Waiting for Gemini Nano. The first run downloads a few gigabytes into ${PROFILE}.`);
    if ((await deckhand.panel.evaluate(fetchModel)) === 'unavailable')
      throw new Error(
        'This browser has no Gemini Nano. Set CHROME_PATH to Google Chrome, on a machine that meets its needs.',
      );
    await deckhand.reset();
    return deckhand;
  } catch (error) {
    await deckhand.close();
    throw error;
  }
}
