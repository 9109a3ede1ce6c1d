import { serve } from "../../../wasm/js/background/serve.ts";
import { loadWithEngine } from "../../../wasm/js/internal.ts";
import { siteCalls } from "./calls.ts";

serve(async (options) => siteCalls(await loadWithEngine(options)));
