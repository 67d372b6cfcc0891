import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { cacheFolder } from '../../../scripts/encoder-model';

const START_ATTEMPTS = 120;
const SERVER_SETTINGS = {
  OLLAMA_NO_CLOUD: '1',
  OLLAMA_KEEP_ALIVE: '-1',
  // The servers share one model folder, and each would tidy away what another is writing.
  OLLAMA_NOPRUNE: '1',
};

export const originAt = (port) => `http://127.0.0.1:${port}`;

const isOnPath = (program) => !spawnSync(program, ['--help']).error;
const folderOf = (condaPackage) => join(dirname(cacheFolder()), condaPackage);
function findProgram(program, condaPackage) {
  const installed = join(folderOf(condaPackage), 'bin', program);
  return isOnPath(program) ? program : existsSync(installed) ? installed : undefined;
}
const findOllama = () => findProgram('ollama', 'ollama');
const environment = (port) => ({ ...SERVER_SETTINGS, ...process.env, OLLAMA_HOST: originAt(port) });

/** The path of a program. It is installed from conda-forge unless it is on the PATH or in the cache folder already. */
export function installProgram(program, condaPackage) {
  const found = findProgram(program, condaPackage);
  if (found) return found;
  if (!isOnPath('micromamba')) throw new Error(`Put ${program} on the PATH, or micromamba, which can install it.`);
  console.log(`Installing ${condaPackage} in ${folderOf(condaPackage)}`);
  const args = ['create', '-q', '-y', '-p', folderOf(condaPackage), '-c', 'conda-forge', `${condaPackage}=*=cpu*`];
  if (spawnSync('micromamba', args, { stdio: 'inherit' }).status !== 0)
    throw new Error(`micromamba could not install ${condaPackage}. Install it yourself and put it on the PATH.`);
  return findProgram(program, condaPackage);
}

export const installOllama = () => installProgram('ollama', 'ollama');

/** Undefined when no server answers. */
async function servedModels(port) {
  const response = await fetch(`${originAt(port)}/v1/models`).catch(() => undefined);
  return response?.ok ? ((await response.json()).data ?? []).map(({ id }) => id.replace(/:latest$/, '')) : undefined;
}

/** The models of the server on a port. If there is none, it starts one that outlives this process. */
export async function ensureServer(port) {
  let models = await servedModels(port);
  if (models) return models;
  const program = findOllama();
  if (!program) throw new Error('Ollama is not installed. Run `npm run eval -- --setup`.');
  const server = spawn(program, ['serve'], { env: environment(port), detached: true, stdio: 'ignore' });
  server.unref();
  for (let attempt = 0; !(models = await servedModels(port)); attempt++) {
    if (attempt === START_ATTEMPTS) throw new Error(`Ollama did not start on port ${port}. Try \`${program} serve\`.`);
    await pause(250);
  }
  console.log(`Started Ollama on port ${port} as process ${server.pid}; it keeps running.`);
  return models;
}

/** Creates a model from the Modelfile in a folder. */
export function createModel(port, name, folder) {
  const { status, stderr } = spawnSync(findOllama(), ['create', name], { cwd: folder, env: environment(port) });
  if (status !== 0) throw new Error(`Ollama could not import ${folder}: ${String(stderr).slice(-300)}`);
}
