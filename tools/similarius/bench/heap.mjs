// Prints the live heap after each Python statement of an order, on the WebAssembly build.
// That build collects garbage only between calls from JavaScript, so the loop has to be here.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const order = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(pathToFileURL(order.runtime));
const python = await loadMicroPython({ heapsize: 8 << 20 });

for (const [path, hex] of Object.entries(order.modules)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, Buffer.from(hex, "hex"));
}

const live = order.statements.map((statement) => {
  python.runPython(statement);
  python.runPython("import gc; gc.collect()");
  python.runPython("live = gc.mem_alloc()");
  return python.globals.get("live");
});
console.log(JSON.stringify(live));
