import type { JsonSchema } from '../json-schema';

const VALUES_SHOWN = 30;

/** A schema in a fraction of its tokens, such as `{"verb": "open" | "close", "tabs"?: [integer, …]}`. */
export function formOf({ type, enum: values, anyOf, properties, required, prefixItems, items }: JsonSchema): string {
  if (values) {
    const shown = values.slice(0, VALUES_SHOWN).map((value) => JSON.stringify(value));
    return [...shown, ...(values.length > VALUES_SHOWN ? ['…'] : [])].join(' | ');
  }
  if (anyOf) return anyOf.map(formOf).join(' | ');
  if (prefixItems) return `[${prefixItems.map(formOf).join(', ')}]`;
  if (typeof items === 'object') return `[${formOf(items)}, …]`;
  if (!properties) return [type ?? 'any'].flat().join(' | ');
  const fields = Object.entries(properties).map(
    ([name, field]) => `${JSON.stringify(name)}${required?.includes(name) ? '' : '?'}: ${formOf(field)}`,
  );
  return `{${fields.join(', ')}}`;
}

/** True of a whole reply that no grammar for this schema could have let through. */
export function ignoresSchema(reply: string, { required = [] }: JsonSchema): boolean {
  try {
    const value = JSON.parse(reply) as object;
    return required.some((name) => !(name in value));
  } catch {
    return true;
  }
}
