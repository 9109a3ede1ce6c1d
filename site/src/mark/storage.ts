// Keeps the work in the browser. The sheet has an entry of its own, so that saving a mark writes little.

import { clear, createStore, getMany, promisifyRequest, type UseStore } from "idb-keyval";
import { checkedWork, type Sheet, type Work } from "./work.ts";

/** Why the work is not being kept. */
export type StorageProblem = "refused" | "other-tab";

interface Stored {
  /** New with every save, so that a tab can tell that another has written since. */
  stamp: number;
  work: Omit<Work, "sheet">;
}

export class WorkStorage {
  readonly #store: UseStore = createStore("gistmark-marking", "work");
  #stamp: number | undefined;
  #sheet: Sheet | undefined;
  #saving: Promise<unknown> = Promise.resolve();

  /** Throws if there is work that cannot be read. A browser that stores nothing has none. */
  async load(): Promise<Work | undefined> {
    const read = async (): Promise<unknown[]> => getMany(["marks", "sheet"], this.#store);
    const [stored, sheet] = (await read().catch(() => [])) as [Stored?, Sheet?];
    this.#stamp = stored?.stamp;
    this.#sheet = sheet;
    return stored && checkedWork({ ...stored.work, sheet });
  }

  save(work: Work): Promise<StorageProblem | undefined> {
    const saved = this.#saving.then(() => this.#write(work)).catch(() => "refused" as const);
    this.#saving = saved;
    return saved;
  }

  #write({ sheet, ...work }: Work): Promise<StorageProblem | undefined> {
    return this.#store("readwrite", async (entries) => {
      const stored: Stored | undefined = await promisifyRequest(entries.get("marks"));
      if (stored?.stamp !== this.#stamp) return "other-tab";
      const stamp = Math.random();
      entries.put({ stamp, work } satisfies Stored, "marks");
      if (sheet !== this.#sheet) entries.put(sheet, "sheet");
      await promisifyRequest(entries.transaction);
      this.#stamp = stamp;
      this.#sheet = sheet;
      return undefined;
    });
  }

  /** Throws if work is stored and stays so. */
  async erase(): Promise<void> {
    await this.#saving;
    try {
      await clear(this.#store);
    } catch (cause) {
      if (this.#stamp !== undefined)
        throw new Error("The browser would not erase the work: clear this site's data in its settings.", { cause });
    }
    this.#stamp = undefined;
    this.#sheet = undefined;
  }
}
