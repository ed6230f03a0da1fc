export { modelUser as default } from "../user/model-user.js";
