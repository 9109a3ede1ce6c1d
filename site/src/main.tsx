import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/parts.css";
import "./shell/shell.css";
import { render } from "preact";
import { startMarker } from "./marker/status.tsx";
import { App } from "./shell/app.tsx";

startMarker();
render(<App />, document.body);
