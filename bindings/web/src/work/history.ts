// Undo and redo.

export interface History<T> {
  past: T[];
  now: T;
  future: T[];
  /** Changes that follow each other in one group, such as a drag or typing, are one step. */
  group?: string;
}

const MOST_STEPS = 200;

export function recorded<T>(history: History<T>, now: T, group?: string): History<T> {
  if (JSON.stringify(now) === JSON.stringify(history.now)) return history;
  const goesOn = group !== undefined && group === history.group;
  return { past: goesOn ? history.past : [...history.past, history.now].slice(-MOST_STEPS), now, future: [], group };
}

export function undone<T>(history: History<T>): History<T> {
  const { past, now, future } = history;
  return past.length === 0 ? history : { past: past.slice(0, -1), now: past.at(-1)!, future: [now, ...future] };
}

export function redone<T>(history: History<T>): History<T> {
  const { past, now, future } = history;
  return future.length === 0 ? history : { past: [...past, now], now: future[0], future: future.slice(1) };
}
