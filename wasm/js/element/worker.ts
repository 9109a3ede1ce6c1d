// The element's Web Worker. build.sh bundles it as gistmark-worker.js, and as the text in worker-script.js.

import { serve } from "../background/serve.ts";
import { loadWithEngine } from "../with-engine.ts";

serve(async (options) => (await loadWithEngine(options)).grader);
