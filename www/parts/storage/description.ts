/** All that someone chose in a scene, as text. The same names serve as attributes, in links, in saves and in lessons. */
export type Description = Record<string, string>;

/** A description with only the attributes that a `reference.json` declares, so that a misspelt one fails tsc. */
export type Declared<Reference> = { [Name in keyof Reference]?: string };

/** What a description is made from. */
export type Values<Of> = { [Name in keyof Of]?: string | number | false | null };

/** Leaves out what is empty, which stands for the default. */
export function described<Of extends object = Description>(fields: Values<NoInfer<Of>>): Of {
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)])) as Of;
}

/** The fields that have one of these names. */
export function among(names: readonly string[] = [], fields: Description = {}): Description {
  return Object.fromEntries(Object.entries(fields).filter(([name, value]) => value && names.includes(name)));
}

export function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

export function isDescription(data: unknown): data is Description {
  return isRecord(data) && Object.values(data).every((value) => typeof value === "string");
}

export function areAlike(
  one: Description,
  other: Description,
  names = Object.keys({ ...one, ...other }),
): boolean {
  return names.every((name) => one[name] === other[name]);
}
