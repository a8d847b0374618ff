/** Chromium's, in characters. */
const QUOTA = 5 * 2 ** 20;

/** A window's view of records that outlive it, as those of jsdom's storage do not. `change` makes each write. */
export function storageOver(records, change) {
  const sizeWithout = (skipped) =>
    [...records].reduce((sum, [key, text]) => sum + (key === skipped ? 0 : key.length + text.length), 0);
  const methods = {
    getItem: (key) => records.get(key) ?? null,
    setItem(key, value) {
      const text = String(value);
      if (sizeWithout(key) + key.length + text.length > QUOTA)
        throw new DOMException("", "QuotaExceededError");
      if (records.get(key) !== text) change(() => records.set(key, text));
    },
    removeItem: (key) => records.has(key) && change(() => records.delete(key)),
    clear: () => change(() => records.clear()),
  };
  return new Proxy(methods, {
    get: (_, key) => (key === "length" ? records.size : (methods[key] ?? records.get(key))),
    ownKeys: () => [...records.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      records.has(key) ? { value: records.get(key), enumerable: true, configurable: true } : undefined,
  });
}
