// Cloudflare cuts a request by terminating V8's execution, and keeps the isolate. A vm's time-out does the same.

import { runInNewContext } from "node:vm";
import { afterEach, describe, expect, test, vi } from "vitest";
import lesson from "../../edge/lessons/water-cycle.json";
import { serve } from "../../edge/serve.ts";
import { post, startInNode } from "./in-node.ts";

/** Reports whether the work was terminated. */
function isCut(work, timeout) {
  try {
    runInNewContext("work()", { work }, { timeout });
    return false;
  } catch (error) {
    if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return true;
  }
}

/** Returns a function that hangs on its nth call, so that a time-out falls just there. */
function hangAt(n) {
  const hang = () => {
    while (++hang.calls >= n);
  };
  hang.calls = 0;
  return hang;
}

/** Cuts the work in the nth call of the function that `place` is given. The time-out grows until it gets that far. */
function cutAt(n, place, work) {
  for (let timeout = 30; ; timeout *= 2) {
    const hang = hangAt(n);
    const wasCut = isCut(() => {
      place(hang);
      work();
    }, timeout);
    place(() => {});
    if (!wasCut || hang.calls >= n) return wasCut;
  }
}

const marked = [{ answer: "It dries in the sun", verdict: "partial" }];
const checks = [
  ["grade", { item: { ...lesson.items[0], marked }, answers: ["The heat makes it vapor", "It freezes"] }],
  ["tutor", { lessonId: "water-cycle", answer: "the sun drinks it" }],
];
const repliesOf = (instance) => checks.map((request) => post(instance, ...request));

let sent = 0;
/** A request that keeps the speller, the learner and the model busy, with nothing remembered. */
const heavy = () => ({
  item: { ...lesson.items[0], marked },
  answers: Array.from({ length: 100 }, () => `The watter goes up in ${sent++} litle drops becuase of the heat`),
});

const deaths = vi.spyOn(console, "error");
afterEach(() => expect(deaths).not.toHaveBeenCalled());

describe("without the model", () => {
  const { instance, hooks } = startInNode();
  const expected = repliesOf(instance);

  test("a cut at any moment changes no later reply", () => {
    let cuts = 0;
    for (let timeout = 1; timeout <= 40; timeout++) {
      const body = heavy();
      cuts += isCut(() => post(instance, "grade", body), timeout);
      expect(repliesOf(instance)).toEqual(expected);
    }
    expect(cuts).toBeGreaterThan(0);
  });

  test("a cut in any of Go's calls to JavaScript changes no later reply", () => {
    const work = () => post(instance, "grade", { lessonId: "water-cycle", itemId: "puddle", answer: "It dries" });
    let n = 1;
    for (; cutAt(n, (hang) => Object.assign(hooks, { onImport: hang }), work); n += 3) {
      post(instance, "grade", {}); // which may be "restarting", if cutAt took more than one try
      expect(repliesOf(instance)).toEqual(expected);
    }
    expect(n).toBeGreaterThan(30);
  });

  test("mending that is cut again and again gets done, and then a request has all of its time", () => {
    const { subarray } = Uint8Array.prototype;
    const inMending = (hang) => {
      Uint8Array.prototype.subarray = function (...args) {
        if (this.length > 2 ** 25) hang();
        return subarray.apply(this, args);
      };
    };
    const inGo = (hang) => Object.assign(hooks, { onImport: hang });
    const work = () => post(instance, "grade", heavy());
    expect(cutAt(20, inGo, work)).toBe(true);
    let cuts = 0;
    const replies = [];
    const ask = () => replies.push(post(instance, "grade", {}));
    try {
      // No request gets through more than a tenth of the memory.
      while (cuts < 50 && cutAt(20, inMending, ask)) cuts++;
    } finally {
      delete Uint8Array.prototype.subarray;
    }
    expect(cuts).toBeGreaterThan(0);
    expect(replies).toEqual(["restarting"]);
    expect(repliesOf(instance)).toEqual(expected);
  });

  test("if mending and answering do not fit in one request, the next only mends, and says so to a page", async () => {
    const inGo = (hang) => Object.assign(hooks, { onImport: hang });
    const send = () => {
      const request = new Request("http://localhost/v1/health", { headers: { origin: "https://school.example" } });
      return serve(request, { ALLOWED_ORIGINS: "*" }, instance);
    };
    for (let i = 0; i < 2; i++) {
      inGo(hangAt(1));
      expect(isCut(() => post(instance, "grade", {}), 1000)).toBe(true);
    }
    inGo(() => {});
    const response = await send();
    expect([response.status, (await response.json()).code]).toEqual([503, "restarting"]);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "retry-after": "1",
      "access-control-allow-origin": "*",
    });
    expect((await send()).status).toBe(200);
  });
});

test("a cut in the kernels changes no later mark", () => {
  const { instance, hooks } = startInNode({ model: true });
  const expected = repliesOf(instance);
  let inKernels = 0;
  for (let timeout = 40; inKernels < 4 && timeout < 2000; timeout += 37) {
    const body = heavy();
    hooks.inKernels = false;
    isCut(() => post(instance, "grade", body), timeout);
    inKernels += hooks.inKernels;
    expect(repliesOf(instance)).toEqual(expected);
  }
  expect(inKernels).toBe(4);
});
