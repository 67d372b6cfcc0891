import { deltaHandler, unloadOffscreen } from '../../browser/embedded-runtime';
import { keepingAlive } from '../../browser/keep-alive';
import { callOffscreen } from '../../browser/offscreen';
import { handle } from '../../core/endpoints/endpoint';
import * as endpoints from '../../core/endpoints/embedded';
import type { App, Feature } from '../../core/app/feature';
import { ModelLibrary } from '../../providers/embedded/library';
import { modelShelf } from '../../store/model-shelf';
import { readSettings, updateSettings } from '../../store/settings';

export default function embeddedModels(app: App): Feature {
  const library = new ModelLibrary({
    shelf: modelShelf,
    network: { fetcher: (outbound) => app.services.network.fetcher(outbound) },
    settings: { read: readSettings, update: updateSettings },
    keepingAlive,
    unload: unloadOffscreen,
  });
  return {
    handlers: [
      deltaHandler,
      handle(endpoints.downloadModel, ({ url }) => library.download(url)),
      handle(endpoints.importModel, async ({ name, url }) => library.import(name, await (await fetch(url)).blob())),
      handle(endpoints.pauseDownload, ({ name }) => library.pause(name)),
      handle(endpoints.deleteModel, ({ name }) => library.delete(name)),
      handle(endpoints.settleDownloads, () => library.settle()),
      handle(endpoints.testSpeed, () => keepingAlive(callOffscreen(endpoints.measureSpeed, {}))),
    ],
    erase: () => library.deleteAll(),
  };
}
