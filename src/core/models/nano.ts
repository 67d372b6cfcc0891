/** Read at each use and never kept: a browser may lack it, and its state changes as the model comes and goes. */
export function promptApi(): typeof LanguageModel | undefined {
  return (globalThis as { LanguageModel?: typeof LanguageModel }).LanguageModel;
}

/** `availability` and `create` must be given the same options. The built-in rules are in English. */
export function nanoOptions(
  language = 'en',
  images = false,
): Pick<LanguageModelCreateOptions, 'expectedInputs' | 'expectedOutputs'> {
  const text = { type: 'text' as const, languages: [...new Set(['en', language])] };
  return { expectedInputs: images ? [text, { type: 'image' }] : [text], expectedOutputs: [text] };
}

export async function nanoAvailability(options = nanoOptions()): Promise<Availability> {
  return (
    (await promptApi()
      ?.availability(options)
      .catch(() => undefined)) ?? 'unavailable'
  );
}
