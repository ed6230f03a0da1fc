export { costOf as default } from "../prices/cost-of.js";
