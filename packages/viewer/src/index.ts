export { type HtmlReport, htmlReportOf } from "./report/html-report.js";
export { startViewer, type ViewerOptions, type ViewerServer } from "./start-viewer.js";
