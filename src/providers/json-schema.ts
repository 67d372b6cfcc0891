import { z } from 'zod';

export interface JsonSchema {
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema | boolean;
  prefixItems?: JsonSchema[];
  allOf?: JsonSchema[];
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
  for (const keyword of ['items', 'additionalProperties'] as const) {
    if (typeof node[keyword] === 'object') copy[keyword] = rewrite(node[keyword], change);
  }
  for (const keyword of ['prefixItems', 'anyOf', 'oneOf', 'allOf'] as const) {
    if (node[keyword]) copy[keyword] = node[keyword].map((child) => rewrite(child, change));
  }
  return change(copy);
}

export function nodesOf(schema: JsonSchema): JsonSchema[] {
  const nodes: JsonSchema[] = [];
  rewrite(schema, (node) => (nodes.push(node), node));
  return nodes;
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

/** The whole schema, from which each dialect is made. A reply is always checked against all of it. */
export function toJsonSchema(schema: z.ZodType): JsonSchema {
  return rewrite(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as JsonSchema, portable);
}

const STRUCTURE = ['type', 'properties', 'required', 'additionalProperties', 'items', 'anyOf', 'enum', '$ref', '$defs'];

/** llama.cpp writes out a rule for each repetition and refuses 2,000 of them. An array's item can cost three. */
const MOST_REPEATS: Record<string, number> = { minLength: 1999, maxLength: 1999, minItems: 600, maxItems: 600 };
const GRAMMAR_KEYWORDS = [
  ...STRUCTURE,
  ...['prefixItems', 'allOf', 'description', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'],
];
/** llguidance fails on any other. */
const GRAMMAR_FORMATS = ['date-time', 'time', 'date', 'duration', 'email', 'hostname', 'ipv4', 'ipv6', 'uuid', 'uri'];
/** Anchored, with no escape, lookaround or long count. */
const PLAIN_PATTERN = /^\^(?!.*(\\|\(\?|\d{3,}[,}])).*\$$/;

function compiles([keyword, value]: [string, unknown]): boolean {
  const most = MOST_REPEATS[keyword];
  if (most !== undefined) return Number(value) <= most;
  if (keyword === 'format') return GRAMMAR_FORMATS.includes(String(value));
  if (keyword === 'pattern') return PLAIN_PATTERN.test(String(value));
  // llama.cpp would read a tuple's `items: false` in place of its `prefixItems`.
  return keyword === 'items' ? value !== false : GRAMMAR_KEYWORDS.includes(keyword);
}

/** For Chrome's llguidance and for llama.cpp, which most local servers run: every bound that both can compile. */
export function toGrammarSchema(schema: JsonSchema): JsonSchema {
  return rewrite(schema, (node) => Object.fromEntries(Object.entries(node).filter(compiles)));
}

/** Strict mode has no tuples, so one becomes a list of its members' types. */
const tuplesAsLists: Rewrite = ({ prefixItems, ...node }) => {
  if (!prefixItems) return node;
  const members = typeof node.items === 'object' ? [...prefixItems, node.items] : prefixItems;
  const kinds = [...new Map(members.map((member) => [JSON.stringify(member), member])).values()];
  const order = prefixItems.map((member) => member.enum ?? member.type);
  return { ...node, items: kinds.length === 1 ? kinds[0] : { anyOf: kinds }, order };
};

/** Gemini's enums hold only strings and numbers. */
const isStructure = ([keyword, value]: [string, unknown]): boolean =>
  keyword === 'enum'
    ? (value as unknown[]).every((member) => typeof member === 'string' || typeof member === 'number')
    : STRUCTURE.includes(keyword);

/** Cloud APIs each reject some bounds, so these are told to the model in words, and checked on the reply. */
const boundsInWords: Rewrite = ({ description, ...node }) => {
  const entries = Object.entries(node);
  const bounds = entries.filter((entry) => !isStructure(entry));
  const words = [description, ...bounds.map(([keyword, value]) => `${keyword}: ${JSON.stringify(value)}`)];
  const structure: JsonSchema = Object.fromEntries(entries.filter(isStructure));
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
  const { $defs, ...root } = rewrite(rewrite(schema, tuplesAsLists), boundsInWords);
  const wrapped = { type: 'object', properties: { [WRAPPER_KEY]: root }, required: [WRAPPER_KEY] };
  return { ...(root.type === 'object' ? root : { ...wrapped, additionalProperties: false }), ...($defs && { $defs }) };
}

/** For OpenAI's strict mode, where an optional property is a required one that may be null. */
export function toStrictSchema(schema: JsonSchema): JsonSchema {
  return rewrite(toCloudSchema(schema), allRequired);
}
