import { load } from "../../js/index.ts";
import type { Marker } from "./marker.ts";

export async function start(model: string | false = "/gistmark-model.bin"): Promise<Marker> {
  const grader = await load({ wasm: "/gistmark.wasm", model });
  return async (item) => {
    grader.grade(item, "");
    return (answer) => {
      const { score, verdict } = grader.grade(item, answer);
      return { score, correct: verdict === "correct" };
    };
  };
}
