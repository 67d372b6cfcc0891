import { build, type InlineConfig, type Rolldown } from 'vite';
import { noteBundled } from './licences.ts';

const NONCHARACTER = /[\ufdd0-\ufdef\ufffe\uffff]/g;

/** The code of one file with all that it imports, for a place that cannot load modules. */
export async function bundleAlone(entry: string, format: 'iife' | 'cjs', config: InlineConfig = {}): Promise<string> {
  const [result] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    ...config,
    plugins: [...(config.plugins ?? []), noteBundled()],
    build: {
      write: false,
      target: 'chrome138',
      lib: { entry, formats: [format], name: 'bundle' },
      minify: config.build?.minify,
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: { codeSplitting: false, strict: true },
        ...config.build?.rolldownOptions,
      },
    },
  })) as Rolldown.RolldownOutput[];
  // The minifier writes `\uffff` as the character, and Chrome then refuses the file as not being UTF-8.
  if (!result) throw new Error('The build gave no bundle.');
  return result.output[0].code.replace(NONCHARACTER, (found) => `\\u${found.charCodeAt(0).toString(16)}`);
}
