import { mark } from "./mark.js";
import { load } from "./node_modules/gistmark/dist/npm/index.js";

load().then((grader) => postMessage(mark(grader)));
