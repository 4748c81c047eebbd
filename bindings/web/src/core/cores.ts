// The three instances of the core, each in a worker of its own.

import type { Core } from "./core.ts";
import type { Previewer } from "./preview.ts";

export interface Cores {
  previewer: Previewer;
  /** Answers small questions, which must not wait for a preview. */
  queries: Core;
  /** Makes the files that the user saves. */
  saving: Core;
}
