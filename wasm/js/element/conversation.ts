import type { TutorState, TutorTurn } from "../calls/tutor.ts";
import type { Lesson } from "../types.ts";
import type { Exchange, Memory } from "./memory.ts";
import type { ShownTurn } from "./preview.ts";
import type { Step } from "./source.ts";

export const staleStateCodes: unknown[] = ["invalid_state", "lesson_changed"];

/** One student's way through one lesson: where it stands, what was said, and where that is kept. */
export class Conversation {
  state: TutorState | null;
  exchanges: Exchange[] = [];
  /** Its entry in the memory, once it has one. */
  key: string | undefined;
  /** It was taken from the memory, and nothing has been said since. */
  isRecalled = false;
  /** It takes the place of whatever the memory has for the lesson. */
  #isAfresh: boolean;

  constructor(state: TutorState | null = null, isAfresh = false) {
    this.state = state;
    this.#isAfresh = isAfresh;
  }

  /** Whether it is known to stand at the lesson's start, before the tutor has been asked. */
  isAtStart(memory: Memory | undefined): boolean {
    return !this.state && (this.#isAfresh || !memory?.dialogues().length);
  }

  /** Finds where things stand. Nothing changes if `isWanted` has become false meanwhile. */
  async open(step: Step, memory: Memory | undefined, isWanted: () => boolean): Promise<TutorTurn> {
    const found = memory && !this.key ? await fitting(step, memory) : undefined;
    const isItsOwn = !this.state || JSON.stringify(this.state) === JSON.stringify(found?.state);
    const recalled = !this.#isAfresh && isItsOwn ? found : undefined;
    const turn = recalled?.turn ?? (await step(this.state));
    if (!isWanted()) return turn;
    if (recalled) Object.assign(this, { exchanges: recalled.exchanges, isRecalled: true });
    if (found && this.#isAfresh) memory?.forget(found.key);
    else this.key ??= found?.key;
    this.#isAfresh = false;
    this.state = turn.state;
    if (this.exchanges.length === 0 || !this.#standsAt(turn)) this.exchanges.push({ turn: shown(turn) });
    return turn;
  }

  /** Reports false if there is a memory, and it has refused. */
  add(answer: string, turn: TutorTurn, memory: Memory | undefined): boolean {
    this.state = turn.state;
    this.isRecalled = false;
    this.exchanges.push({ answer, turn: shown(turn) });
    const key = memory?.keep(this.key, turn.state, this.exchanges);
    this.key = key ?? this.key;
    return !memory || key !== undefined;
  }

  /** Gives back their pictures to exchanges from the memory, by their alternative texts. */
  restorePictures(lesson: Lesson | undefined, turn: TutorTurn): void {
    const pictures = new Map<string, string | undefined>();
    for (const { picture } of lesson?.items ?? []) {
      if (picture) pictures.set(picture.alt, pictures.has(picture.alt) ? undefined : picture.src);
    }
    const lost = this.exchanges.flatMap(({ turn }) => turn.messages).filter(({ kind }) => kind === "picture");
    for (const message of lost) message.src ??= pictures.get(message.text);
    const [last, current] = [lost.at(-1), turn.messages.find(({ kind }) => kind === "picture")];
    if (last && last.text === current?.text) last.src = current.src;
  }

  /** After an edit of the lesson, the last question shown may not be the one in hand. */
  #standsAt(turn: ShownTurn): boolean {
    const asked = (turns: ShownTurn[]): string | undefined =>
      turns.flatMap(({ messages }) => messages.filter(({ kind }) => kind === "question" || kind === "summary")).at(-1)
        ?.text;
    const turns = this.exchanges.map(({ turn }) => turn);
    return turns.at(-1)?.finished === turn.finished && asked(turns) === asked([turn]);
  }
}

function shown({ title, messages, finished, total, done, summary }: TutorTurn): ShownTurn {
  return { title, messages, finished, total, done, summary };
}

/** The latest kept dialogue whose state is this lesson's, with the turn at which it stands. */
async function fitting(step: Step, memory: Memory) {
  for (const kept of memory.dialogues()) {
    try {
      return { ...kept, turn: await step(kept.state) };
    } catch (cause) {
      const { code } = cause as { code?: string };
      if (!staleStateCodes.includes(code) && code !== "unsupported_version") throw cause;
    }
  }
  return undefined;
}
