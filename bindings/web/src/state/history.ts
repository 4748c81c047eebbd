// Undo and redo, for any state that is plain data.

export interface History<T> {
  past: T[];
  present: T;
  future: T[];
  /** The group of the last change. Successive changes of one group, such as a drag, are one step. */
  group?: string;
}

const MAX_STEPS = 200;

/** Adds a change to the history, unless it changes nothing. */
export function record<T>(history: History<T>, present: T, group?: string): History<T> {
  if (JSON.stringify(present) === JSON.stringify(history.present)) return history;
  const continuesStep = group !== undefined && group === history.group;
  const past = continuesStep ? history.past : [...history.past, history.present].slice(-MAX_STEPS);
  return { past, present, future: [], group };
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
