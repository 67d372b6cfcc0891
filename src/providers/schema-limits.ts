import { type JsonSchema, nodesOf, toCloudSchema } from './json-schema';

const OPENAI = { properties: 5000, depth: 10, enumValues: 1000, characters: 120_000 };
const OPENAI_LONG_ENUM = { values: 250, characters: 15_000 };
/** The limit on its grammar's size is not published. `branches` borrows the one on strict tools, a union too. */
const ANTHROPIC = { optional: 24, unions: 16, branches: 20 };

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
const namesOf = (node: JsonSchema): string[] => Object.keys(node.properties ?? {});

function depthOf({ properties, items, anyOf }: JsonSchema): number {
  if (anyOf) return Math.max(0, ...anyOf.map(depthOf));
  if (typeof items === 'object') return 1 + depthOf(items);
  return properties ? 1 + Math.max(0, ...Object.values(properties).map(depthOf)) : 0;
}

/** The cloud APIs want every value's shape spelt out: no free keys, no "anything", no recursion. */
export function isSpeltOut(schema: JsonSchema): boolean {
  return nodesOf(toCloudSchema(schema)).every(({ type, anyOf, properties, enum: values }) =>
    type === 'object' ? properties : (type ?? anyOf ?? values),
  );
}

export function fitsStrictMode(schema: JsonSchema): boolean {
  const sent = toCloudSchema(schema);
  const names = nodesOf(sent).flatMap(namesOf);
  const enums = nodesOf(sent).map((node) => node.enum ?? []);
  const isTooLong = (values: unknown[]): boolean =>
    values.length > OPENAI_LONG_ENUM.values && values.join('').length > OPENAI_LONG_ENUM.characters;
  return (
    isSpeltOut(schema) &&
    depthOf(sent) <= OPENAI.depth &&
    names.length <= OPENAI.properties &&
    enums.flat().length <= OPENAI.enumValues &&
    [...names, ...enums.flat()].join('').length <= OPENAI.characters &&
    !enums.some(isTooLong)
  );
}

export function fitsAnthropic(schema: JsonSchema): boolean {
  const nodes = nodesOf(toCloudSchema(schema));
  return (
    isSpeltOut(schema) &&
    sum(nodes.map((node) => namesOf(node).length - (node.required?.length ?? 0))) <= ANTHROPIC.optional &&
    nodes.filter(({ anyOf, type }) => anyOf ?? Array.isArray(type)).length <= ANTHROPIC.unions &&
    nodes.flatMap(({ anyOf = [] }) => anyOf).filter(({ properties }) => properties).length <= ANTHROPIC.branches
  );
}
