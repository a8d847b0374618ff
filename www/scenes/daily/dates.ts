// Dates are the visitor's own calendar days, written as 2026-12-25. Counting hours would slip when the clocks change.

export function today(): string {
  const now = new Date();
  return dateOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** A month or a day out of range runs on into the next. */
export function dateOf(year: number, month: number, day: number): string {
  return new Date(new Date(0).setUTCFullYear(year, month - 1, day)).toISOString().slice(0, -14);
}

export function partsOf(date: string): [year: number, month: number, day: number] {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  return [year, month, day];
}

export function dayAfter(date: string, days: number): string {
  const [year, month, day] = partsOf(date);
  return dateOf(year, month, day + days);
}

/** From 1 on Monday to 7 on Sunday. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay() || 7;
}
