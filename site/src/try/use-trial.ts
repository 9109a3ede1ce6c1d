import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../parts/tab-storage.ts";
import { firstExample } from "./examples.ts";
import { fromQuery, type Texts, type Trial, textNames } from "./trial.ts";

const key = "gistmark-trial";

interface State {
  trial: Trial;
  /** The texts as they were when last typed in, which an example or a link does not replace. */
  own?: Texts;
  /** The link that the trial began from. To come to it again, by Back or a reload, keeps what was typed since. */
  link?: string;
}

/** For a browser that stores nothing. */
let latest: State = { trial: { ...firstExample, view: "mark", measure: "lsa", rules: true } };

function following(query: URLSearchParams, state: State): State {
  const trial = fromQuery(query);
  return trial && String(query) !== state.link ? { ...state, trial, link: String(query) } : state;
}

/** What the page shows, kept until the tab closes. */
export function useTrial(
  query: URLSearchParams,
): State & { onChange(change: Partial<Trial>): void; showTexts(texts: Texts): void } {
  const [state, setState] = useState(() => following(query, recall<State>(key) ?? latest));
  useLayoutEffect(() => setState((earlier) => following(query, earlier)), [query]);
  useLayoutEffect(() => {
    latest = state;
    remember(key, state);
  }, [state]);
  return {
    ...state,
    onChange: (change) =>
      setState((earlier) => {
        const trial = { ...earlier.trial, ...change };
        const { context, question, reference, answer } = trial;
        const isTyped = textNames.some((name) => name in change);
        return { ...earlier, trial, own: isTyped ? { context, question, reference, answer } : earlier.own };
      }),
    showTexts: (texts) => setState((earlier) => ({ ...earlier, trial: { ...earlier.trial, ...texts } })),
  };
}
