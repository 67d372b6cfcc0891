import type { Plugin } from 'vite';

/** By the end of a file's path: the statements that tie an unused API to the library's client. */
const TIES: Record<string, RegExp[]> = {
  'openai/client.mjs': [
    /this\.(?!chat |embeddings |models )\w+ = new API\.\w+\(this\);/g,
    /^OpenAI\.\w+ = [A-Z]\w+;$/gm,
  ],
  '@anthropic-ai/sdk/client.mjs': [
    /this\.(?!messages |models )\w+ = new API\.\w+\(this\);/g,
    /^\s*Anthropic\.\w+ = [A-Z]\w+;$/gm,
  ],
  '@google/genai/dist/web/index.mjs': [
    /^ {8}this\.(?:live|batches|chats|caches|files|operations|authTokens|tunings|fileSearchStores) = new .+$/gm,
    /this\._\w+ = new GeminiNextGen\w+\(.+;/g,
    /this\._nextGenClient = buildGoogleGenAIClient\([^;]+;/g,
  ],
  // Its default validator generates code, which an extension may not do, so it is always given another.
  '@modelcontextprotocol/sdk/dist/esm/client/index.js': [/ \?\? new AjvJsonSchemaValidator\(\)/g],
};

/**
 * An SDK's client constructs every one of its maker's APIs, so a bundler can drop none of them, and the worker would
 * parse them all at each wake. This cuts the ties to those that are never called. The rest of the SDK is untouched.
 */
export function unusedParts(): Plugin {
  return {
    name: 'unused-parts',
    transform(code, id) {
      const ties = Object.entries(TIES).find(([path]) => id.endsWith(`/node_modules/${path}`))?.[1];
      if (!ties) return undefined;
      if (ties.some((tie) => !code.match(tie)))
        this.warn(`${id} has changed, and is bundled with parts that are not used.`);
      return ties.reduce((rest, tie) => rest.replace(tie, ''), code);
    },
  };
}
