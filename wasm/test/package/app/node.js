import { load } from "gistmark";
import { mark } from "./mark.js";

console.log(mark(await load()));
