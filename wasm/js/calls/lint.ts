import type { Engine } from "../engine.ts";
import type { Item, Span } from "../types.ts";

/** A likely mistake in an item that does not stop it from being used. The code `read_as` says how a key was read. */
export interface Warning {
  code: string;
  message: string;
  spans: Span[];
}

export interface LintCalls {
  /** Looks for likely mistakes in an item. An item that cannot be used throws. */
  lint(item: Item): Warning[];
}

export function lintCalls(engine: Engine): LintCalls {
  return { lint: (item) => engine.callWithText("lint", "", item) };
}
