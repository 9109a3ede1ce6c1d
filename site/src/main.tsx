import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/parts.css";
import "./shell/shell.css";
import { render } from "preact";
import { startMarker } from "./marker/status.tsx";
import { App } from "./shell/app.tsx";
import { hasPassedCheck } from "./shell/browser-check.ts";

if (hasPassedCheck()) {
  startMarker();
  render(<App />, document.body);
}
