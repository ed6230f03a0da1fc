import { exitWhenFlushed, ignoreClosedPipes } from "../frame/exit.js";
import { runCli } from "../run-cli.js";

ignoreClosedPipes();
await exitWhenFlushed(await runCli(process.argv.slice(2), process.cwd()));
