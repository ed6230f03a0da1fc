export { modelJudge as default } from "../judge/model-judge.js";
