export default async function scans({ callTool }) {
  const orders = await callTool("scan_orders", {});
  const log = await callTool("scan_log", {});
  return { output: [orders.output, log.output] };
}
