import { GistmarkError } from "gistmark/internal";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Backlog, nextShare } from "./backlog.ts";
import { Pool, type Reader } from "./pool.ts";
import { roomOn } from "./room.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const answerTime = 50;
const loadTime = 800;
const pause = (milliseconds) => new Promise<void>((resume) => setTimeout(resume, milliseconds));

function backlogsOf(...sizes: number[]): Backlog[] {
  const answers = (q, length) => Array.from({ length }, (_, i) => `${q}.${i}`);
  return sizes.map((size, q) => new Backlog({ question: String(q), marked: [] }, answers(q, size)));
}

/** A marker and its pool on a made-up clock. `trouble` may throw or hang in a reader's call. */
async function markWithPool(backlogs: Backlog[], room: number, trouble = async (_item, _calls: number) => {}) {
  const [remembered, running] = [new Set<string>(), new Set<Reader>()];
  const tally = { runs: 0, started: 0, time: 0 };
  function startReader(): Reader {
    let calls = 0;
    const reader = {
      ready: pause(loadTime),
      stop: () => void running.delete(reader),
      async markSome(item, answers) {
        await trouble(item, ++calls);
        const slice = answers.slice(0, 3);
        tally.runs += slice.length;
        await pause(answerTime * slice.length);
        return { marks: slice, readings: slice };
      },
    };
    tally.started++;
    running.add(reader);
    return reader;
  }
  const pool = new Pool({
    room,
    start: (count) => Array.from({ length: count }, startReader),
    backlogs: () => backlogs.filter(({ read, answers }) => read < answers.length),
    remember: async (readings) => void readings.map((reading) => remembered.add(reading)),
  });
  const begun = Date.now();
  async function mark(): Promise<void> {
    for (const backlog of backlogs) {
      for (const [index, answer] of backlog.answers.entries()) {
        const isNew = !remembered.has(answer);
        if (isNew) await pause(answerTime);
        backlog.advanceTo(index + 1);
        tally.runs += Number(isNew);
        if (isNew) pool.assist();
      }
    }
    tally.time = Date.now() - begun;
  }
  await Promise.all([mark(), vi.runAllTimersAsync()]);
  expect(running.size, "readers left running").toBe(0);
  expect(backlogs.map(({ lent }) => lent.size)).toEqual(backlogs.map(() => 0));
  return tally;
}

test.each([
  ["one question", [300]],
  ["ten questions", Array(10).fill(30)],
  ["more than the horizon", [2500, 10]],
])("a reader takes about half of %s, and little is read twice", async (_, sizes) => {
  const total = sizes.reduce((a, b) => a + b);
  const { runs, started, time } = await markWithPool(backlogsOf(...sizes), 1);
  expect(started).toBe(1);
  expect(runs).toBeLessThanOrEqual(total + 3);
  expect(time / (total * answerTime)).toBeLessThan(0.54);
});

test("readers are started only as far as the class repays them and the device has room", async () => {
  const started = async (size, room) => (await markWithPool(backlogsOf(size), room)).started;
  expect([await started(50, 5), await started(130, 5), await started(600, 3), await started(600, 0)]).toEqual([
    0, 2, 3, 0,
  ]);
});

test("the class is marked when a reader fails, which is not replaced, or falls silent", async () => {
  const fails = async (_, calls) => {
    if (calls > 2) throw new GistmarkError("internal_error", "out of memory");
  };
  expect(await markWithPool(backlogsOf(300), 2, fails)).toMatchObject({ started: 2, runs: 300 });
  expect(await markWithPool(backlogsOf(300), 1, () => new Promise(() => {}))).toMatchObject({ started: 1, runs: 300 });
});

test("an unsound item is passed over, and costs no reader", async () => {
  const refuses = async ({ question }) => {
    if (question === "1") throw new GistmarkError("invalid_item", "no");
  };
  const { time } = await markWithPool(backlogsOf(300, 10), 1, refuses);
  expect(time / (310 * answerTime)).toBeLessThan(0.6);
});

test("the answers that the teacher waits for are lent first, and without her marks", () => {
  const backlogs = backlogsOf(1000, 30);
  expect(nextShare(backlogs)?.indexes).toEqual([199, 198, 197, 196, 195, 194, 193, 192]);
  expect(JSON.stringify(nextShare(backlogs)?.backlog.item)).toBe('{"question":"0"}');
  backlogs[0].advanceTo(190);
  expect(nextShare(backlogs)?.backlog).toBe(backlogs[1]);
});

test.each([
  ["a browser that tells nothing", {}, 0],
  ["one core", { hardwareConcurrency: 1, deviceMemory: 8 }, 0],
  ["two cores", { hardwareConcurrency: 2, deviceMemory: 8 }, 1],
  ["a phone of 1 GB", { hardwareConcurrency: 8, deviceMemory: 1, maxTouchPoints: 5 }, 0],
  ["a Chromebook", { hardwareConcurrency: 8, deviceMemory: 4, maxTouchPoints: 10 }, 2],
  ["an iPad", { hardwareConcurrency: 8, maxTouchPoints: 5 }, 1],
  ["a Mac", { hardwareConcurrency: 8, maxTouchPoints: 0 }, 3],
  ["a workstation", { hardwareConcurrency: 64, deviceMemory: 32 }, 5],
])("the room on %s", (_, device, room) => expect(roomOn(device)).toBe(room));
