import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function varint(value) {
  const bytes = [];
  for (; value > 0x7f; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  return Buffer.from([...bytes, value]);
}

/** Encodes `{ fieldNumber: value }` as protobuf: a number is a varint, an object a message, an array a repeated field. */
function protobuf(fields) {
  const encode = (number, value) => {
    if (typeof value === 'number') return [varint(number * 8), varint(value)];
    const bytes = typeof value === 'string' ? Buffer.from(value) : protobuf(value);
    return [varint(number * 8 + 2), varint(bytes.length), bytes];
  };
  const encoded = Object.entries(fields).flatMap(([number, values]) =>
    [values].flat().flatMap((value) => encode(Number(number), value)),
  );
  return Buffer.concat(encoded);
}

const map = (entries) => Object.entries(entries).map(([key, value]) => ({ 1: key, 2: value }));
const besideManifest = (name) => ({ 1: 'manifest', 2: name });

/** Chromium's `manifest.proto`: one base model, one solution on it, and that solution for the Prompt API on any device. */
function manifest(maxTokens) {
  const recipes = {
    1: map({ echo: { 1: besideManifest('weights'), 2: 2, 3: 0, 5: maxTokens } }),
    4: map({ prompt: { 1: 'echo', 3: besideManifest('solution') } }),
  };
  const featureConfig = {
    1: 'type.googleapis.com/optimization_guide.proto.PromptApiFeatureConfig',
    2: { 1: 'prompt_api' },
  };
  const device = { 1: map({ prompt_api: { 1: 'prompt' } }), 2: map({ prompt_api: featureConfig }) };
  return protobuf({ 2: recipes, 3: map({ cpu: device, gpu_low_tier: device, gpu_high_tier: device }) });
}

const PROMPT_API_FEATURE = 7;

/**
 * Switches that put Chromium's own test model behind the real `LanguageModel`. It repeats its input, counts a token a
 * character, and has a window of 8,192. They are Chromium's internals, and may change.
 */
export function echoModel() {
  const folder = mkdtempSync(join(tmpdir(), 'deckhand-echo-'));
  const files = {
    'manifest.binarypb': manifest(9216),
    solution: protobuf({ 1: { 1: PROMPT_API_FEATURE, 5: 1 } }),
    weights: '',
    'override.json': JSON.stringify({ manifest_path: folder }),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return {
    args: [
      `--optimization-guide-manifest-override=${join(folder, 'override.json')}`,
      '--optimization-guide-performance-class=6',
      '--enable-features=OnDeviceModelForceCpuBackend',
      // In place of Playwright's list, which turns off the service that loads models.
      '--disable-features=HttpsUpgrades,MediaRouter,PaintHolding',
    ],
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
