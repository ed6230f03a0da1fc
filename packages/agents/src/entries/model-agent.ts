export { createModelAgent as default } from "../loop/model-agent.js";
