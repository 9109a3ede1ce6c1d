import { load } from "gistmark";
import { mark } from "./mark.js";

load().then((grader) => postMessage(mark(grader)));
