import type { Result } from "gistmark/internal";
import type { JSX } from "preact";
import { tidyItem } from "../lesson/tidy.ts";
import { Code } from "../parts/code.tsx";
import { itemOf, type Texts } from "./trial.ts";

/** The program that gives this mark, and what it gets back. */
export function Source({ texts, result }: { texts: Texts; result: Result }): JSX.Element {
  const fields = Object.entries(tidyItem(itemOf(texts))).map(([name, value]) => `  ${name}: ${JSON.stringify(value)},`);
  const program = `import { load } from "gistmark";

const grader = await load();
const item = {
${fields.join("\n")}
};
const answer = ${JSON.stringify(texts.answer)};
const result = grader.grade(item, answer);`;
  return (
    <div class="trial-source">
      <Code title="In a page, Node or a Cloudflare Worker" text={program} />
      <Code title="The result" text={JSON.stringify(result, null, 2)} />
    </div>
  );
}
