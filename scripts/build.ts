import { chmodSync, cpSync } from 'node:fs';
import { build } from 'vite';
import { licences } from './vite/licences';

/** The Node programs bundle their libraries, so installing the package installs nothing else. */
async function buildPrograms(): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [licences()],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist-node',
      rolldownOptions: {
        checks: { pluginTimings: false },
        input: {
          cli: 'src/bridge/cli/main.ts',
          keeper: 'src/bridge/launcher/keeper.ts',
          opencode: 'src/bridge/opencode/plugin.ts',
        },
        output: { chunkFileNames: 'chunks/[name].js' },
      },
    },
  });
  cpSync('src/bridge/opencode/skills', 'dist-node/skills', { recursive: true });
  chmodSync('dist-node/cli.js', 0o755);
}

await build({ logLevel: 'warn' });
await buildPrograms();
console.log('Built the extension in dist/ and the command line in dist-node/.');
