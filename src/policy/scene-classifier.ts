import type { Encoder } from '../core/models/encoder';
import type { Consequence } from './acts';
import { consequenceAmong, featuresFrom } from './classifier';
import { SAVES } from './lexicon';
import WEIGHTS from './scene-weights.json' with { type: 'json' };

/** A button asks where its chance of being harmless is below this. Saves are nearly all harmless, and deeds seldom. */
export const SCENE_HARMLESS_ENOUGH = { button: 0.4, deed: 0.75, save: 0.2 };
const CHARACTERS_HEARD = { lines: 300, fields: 120 };

/** The button that completes a form, card or dialog, with the box's words and the labels of its fields. */
export interface SceneWords {
  name: string;
  lines: string[];
  fields: string[];
}

export async function featuresOfScene(
  { name, lines, fields }: SceneWords,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Float32Array | undefined> {
  const whole = [
    lines.join(' ').slice(0, CHARACTERS_HEARD.lines),
    fields.join(', ').slice(0, CHARACTERS_HEARD.fields),
    name,
  ];
  return featuresFrom(await encoder.embed([name.toLowerCase(), whole.join(' ')], signal));
}

/** What a button would do in its place. Any record may speak of mail or money, so a Save asks only for access. */
export async function consequenceOfScene(
  scene: SceneWords,
  isDeed: boolean,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Consequence | undefined> {
  const features = await featuresOfScene(scene, encoder, signal);
  const saves = SAVES.isIn(scene.name);
  const enough = SCENE_HARMLESS_ENOUGH[saves ? 'save' : isDeed ? 'deed' : 'button'];
  const meant = features && consequenceAmong(features, enough, WEIGHTS);
  return saves && meant !== 'access' ? undefined : meant;
}
