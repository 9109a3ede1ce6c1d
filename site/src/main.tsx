import { render } from "preact";
import { load } from "../../wasm/js/index.ts";
import { TryIt } from "./try-it.tsx";

const main = document.querySelector("main") as HTMLElement;

load({ onProgress: ({ loaded, total }) => render(<progress value={loaded} max={total} />, main) }).then(
  (grader) => render(<TryIt grader={grader} />, main),
  (error: Error) => render(<p role="alert">{error.message}</p>, main),
);
