import licence from "../../LICENSE?raw";
import notice from "../../NOTICE?raw";

/** Must travel with every copy of the marker. */
export const licences: string = `${licence}\n${notice}`;
