import { z } from 'zod';

export interface JsonSchema {
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  $defs?: Record<string, JsonSchema>;
  enum?: unknown[];
  description?: string;
  [keyword: string]: unknown;
}

type Rewrite = (node: JsonSchema) => JsonSchema;

/** Rewrites each node, children first. */
function rewrite(node: JsonSchema, change: Rewrite): JsonSchema {
  const each = (named: Record<string, JsonSchema>): Record<string, JsonSchema> =>
    Object.fromEntries(Object.entries(named).map(([name, child]) => [name, rewrite(child, change)]));
  const copy = { ...node };
  if (node.properties) copy.properties = each(node.properties);
  if (node.$defs) copy.$defs = each(node.$defs);
  if (node.items) copy.items = rewrite(node.items, change);
  if (node.anyOf) copy.anyOf = node.anyOf.map((child) => rewrite(child, change));
  if (node.oneOf) copy.oneOf = node.oneOf.map((child) => rewrite(child, change));
  return change(copy);
}

/** The common ground of the constraint engines: closed objects, `anyOf` for unions, `enum` for constants. */
const portable: Rewrite = ({ $schema, default: _default, oneOf, const: constant, ...node }) => {
  if (oneOf) node.anyOf = oneOf;
  if (constant !== undefined) node.enum = [constant];
  if (node.properties) node.additionalProperties = false;
  // zod bounds every integer by the safe range, which llama.cpp would spell out as a grammar.
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
  return node;
};

/** The schema as Nano and local servers take it, bounds included. */
export function toJsonSchema(schema: z.ZodType): JsonSchema {
  return rewrite(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as JsonSchema, portable);
}

const STRUCTURE = ['type', 'properties', 'required', 'additionalProperties', 'items', 'anyOf', 'enum', '$ref', '$defs'];

/** Cloud APIs each reject some bounds, so these are told to the model in words, and checked on the reply. */
const boundsInWords: Rewrite = ({ description, ...node }) => {
  const entries = Object.entries(node);
  const bounds = entries.filter(([keyword]) => !STRUCTURE.includes(keyword));
  const words = [description, ...bounds.map(([keyword, value]) => `${keyword}: ${JSON.stringify(value)}`)];
  const structure: JsonSchema = Object.fromEntries(entries.filter(([keyword]) => STRUCTURE.includes(keyword)));
  return words.some(Boolean) ? { ...structure, description: words.filter(Boolean).join('; ') } : structure;
};

const allRequired: Rewrite = (node) => {
  if (!node.properties) return node;
  const properties = Object.entries(node.properties).map(([name, child]): [string, JsonSchema] => [
    name,
    node.required?.includes(name) ? child : { anyOf: [...(child.anyOf ?? [child]), { type: 'null' }] },
  ]);
  return { ...node, properties: Object.fromEntries(properties), required: Object.keys(node.properties) };
};

/** The key under which a reply comes when its schema's root is not an object. */
export const WRAPPER_KEY = 'value';

/** For Anthropic and Gemini: an object at the root, and structure alone. */
export function toCloudSchema(schema: JsonSchema): JsonSchema {
  const { $defs, ...root } = rewrite(schema, boundsInWords);
  const wrapped = { type: 'object', properties: { [WRAPPER_KEY]: root }, required: [WRAPPER_KEY] };
  return { ...(root.type === 'object' ? root : { ...wrapped, additionalProperties: false }), ...($defs && { $defs }) };
}

/** For OpenAI's strict mode, where an optional property is a required one that may be null. */
export function toStrictSchema(schema: JsonSchema): JsonSchema {
  return rewrite(toCloudSchema(schema), allRequired);
}
