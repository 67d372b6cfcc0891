import { normalizePath, type Plugin, searchForWorkspaceRoot } from 'vite';
import { SHIPPED_MODELS, type ShippedModel } from '../../src/core/models/text-models.ts';
import { cachedModel, cacheFolder } from '../encoder-model.ts';

const MODULE = 'virtual:encoder-files';

const urlImport = (name: string, path: string): string =>
  `import ${name} from ${JSON.stringify(`${normalizePath(path)}?url`)};`;

const WITHOUT: Record<ShippedModel, string> = {
  encoder: 'matches tabs and elements by their words only',
  ranker: 'ranks the passages of a page less well',
  reader: 'answers no question without a chat model',
};

async function declarationOf(name: ShippedModel): Promise<string> {
  try {
    const { model, tokenizer } = await cachedModel(SHIPPED_MODELS[name]);
    const imports = urlImport(`${name}Model`, model) + urlImport(`${name}Tokenizer`, tokenizer);
    return `${imports}export const ${name} = { model: ${name}Model, tokenizer: ${name}Tokenizer };`;
  } catch (error) {
    // A user can do without it for now; a check or a release that did would prove less than it says.
    if (process.env.CI) throw new Error(`The ${name} could not be fetched, and CI needs it.`, { cause: error });
    console.warn(
      `The ${name} could not be fetched (${(error as Error).message}), so this build ${WITHOUT[name]}. ` +
        'Build again once the model hub can be reached, or set HF_ENDPOINT to a mirror.',
    );
    return `export const ${name} = undefined;`;
  }
}

async function moduleCode(): Promise<string> {
  const declarations = (Object.keys(SHIPPED_MODELS) as ShippedModel[]).map(declarationOf);
  // A failure leaves no download running.
  await Promise.allSettled(declarations);
  return `${(await Promise.all(declarations)).join('')}export default encoder;`;
}

/** Ships the small models: `virtual:encoder-files` gives the addresses of each one's files, or undefined without them. */
export function encoderFiles(): Plugin {
  let code: Promise<string> | undefined;
  return {
    name: 'encoder-files',
    config: () => ({ server: { fs: { allow: [searchForWorkspaceRoot(process.cwd()), cacheFolder()] } } }),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? (code ??= moduleCode()) : undefined),
  };
}
