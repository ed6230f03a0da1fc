// A child process that ends a process group when Silo's own process goes, however it goes.
import { Parent } from "../process/parent.js";

const parent = new Parent({});
try {
  parent.guardProcessGroup(Number(parent.args[0]));
} catch {
  // It cannot be told of the group, since it has gone already.
  parent.die();
}
