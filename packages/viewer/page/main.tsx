import { render } from "preact";
import { App } from "./app.js";
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/eval.css";
import "./styles/run.css";
import "./styles/world.css";
import "./styles/markdown.css";

render(<App />, document.getElementById("app") ?? document.body);
