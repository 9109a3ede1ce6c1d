import licence from "../../LICENSE?raw";
import notice from "../../NOTICE?raw";
import fontLicence from "../../node_modules/@fontsource-variable/figtree/LICENSE?raw";

/** Must travel with every copy of the marker. */
export const licences: string = `${licence}\n${notice}\n--- The Figtree font's licence ---\n\n${fontLicence}`;
