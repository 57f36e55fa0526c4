import { render } from "preact";
import "../../../core/ui/page/table.css";
import "./styles/base.css";
import "./styles/pages.css";
import "./styles/sitting.css";
import { App } from "./app";
import { watchForUpdates } from "./installation";

render(<App />, document.getElementById("app") ?? document.body);
watchForUpdates();
