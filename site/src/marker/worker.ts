import { loadWithEngine, serve } from "gistmark/internal";
import { siteCalls } from "./calls.ts";

serve(async (options) => siteCalls(await loadWithEngine(options)));
