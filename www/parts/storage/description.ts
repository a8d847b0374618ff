/** All that someone chose in a scene, as text. The same names serve as attributes, in links, in saves and in lessons. */
export type Description = Record<string, string>;

/** Leaves out what is empty, which stands for the default. */
export function described(fields: Record<string, string | number | false | null | undefined>): Description {
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

export function isDescription(data: unknown): data is Description {
  const isRecord = typeof data === "object" && data !== null && !Array.isArray(data);
  return isRecord && Object.values(data).every((value) => typeof value === "string");
}

export function areAlike(
  one: Description,
  other: Description,
  names = Object.keys({ ...one, ...other }),
): boolean {
  return names.every((name) => one[name] === other[name]);
}
