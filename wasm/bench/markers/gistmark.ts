import { load } from "../../js/index.ts";
import type { Marker } from "./marker.ts";

export async function start(): Promise<Marker> {
  const grader = await load({ wasm: "/gistmark.wasm" });
  return async (item) => {
    grader.grade(item, "");
    return (answer) => {
      const { score, verdict } = grader.grade(item, answer);
      return { score, correct: verdict === "correct" };
    };
  };
}
