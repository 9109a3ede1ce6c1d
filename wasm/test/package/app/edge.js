import { load } from "gistmark";
import { mark } from "./mark.js";

const atStartUp = await load();

export default { fetch: async () => Response.json([mark(atStartUp), mark(await load())]) };
