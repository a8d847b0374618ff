/** For each task that awaits its answer, what does it on the page at once. */
export const pending = new Set<() => void>();

/** For printing, which cannot wait for a worker. It also finishes the tasks that these answers start. */
export function finishTasks(): void {
  for (const finish of pending) finish();
}
