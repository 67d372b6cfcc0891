import { normalizePath, type Plugin, searchForWorkspaceRoot } from 'vite';
import { cachedHubFile, cacheFolder, ENCODER_FILES } from '../encoder-model.ts';

const MODULE = 'virtual:encoder-files';

const urlImport = (name: string, path: string): string =>
  `import ${name} from ${JSON.stringify(`${normalizePath(path)}?url`)};`;

async function moduleCode(): Promise<string> {
  try {
    const tokenizer = await cachedHubFile(ENCODER_FILES.tokenizer);
    const model = await cachedHubFile(ENCODER_FILES.model);
    return `${urlImport('model', model)}${urlImport('tokenizer', tokenizer)}export default { model, tokenizer };`;
  } catch (error) {
    console.warn(
      `The sentence encoder could not be fetched (${(error as Error).message}), so this build matches tabs and ` +
        'elements by their words only. Build again once the model hub can be reached, or set HF_ENDPOINT to a mirror.',
    );
    return 'export default undefined;';
  }
}

/** Ships the sentence encoder: `virtual:encoder-files` gives its files' addresses, or undefined without them. */
export function encoderFiles(): Plugin {
  let code: Promise<string> | undefined;
  return {
    name: 'encoder-files',
    config: () => ({ server: { fs: { allow: [searchForWorkspaceRoot(process.cwd()), cacheFolder()] } } }),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? (code ??= moduleCode()) : undefined),
  };
}
