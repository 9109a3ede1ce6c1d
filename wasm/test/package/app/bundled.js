import { load } from "gistmark";
import { mark, replyOf, show } from "./mark.js";

const inWorker = replyOf(new Worker(new URL("./bundled-worker.js", import.meta.url), { type: "module" }));
show({ page: mark(await load()), worker: await inWorker });
