// Loads MicroPython and the firmware. The other side of this file is glue.py.

import { toBytes } from "./hex.js";
import { loadMicroPython } from "./micropython.js";

const HEAP_BYTES = 8 << 20; // room to parse the largest file that an owner may load
const UPLOAD = "/tmp/upload";

export async function loadFirmware() {
  const [python, { modules, ownerNames, supplied }] = await Promise.all([
    loadMicroPython({ url: beside("micropython.wasm"), heapsize: HEAP_BYTES }),
    fetch(beside("firmware.json")).then((answer) => answer.json()),
  ]);
  for (const [name, data] of Object.entries(modules)) {
    const path = `/lib/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, toBytes(data));
  }

  // Returns a function that calls a method of glue.Device.
  function switchOn(files) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const obey = python.pyimport("glue").switch_on(JSON.stringify({ files, seed }));
    return (method, ...values) => JSON.parse(obey(method, JSON.stringify(values)));
  }

  // Returns the path where Python finds the bytes. As JSON, a large file would take seconds.
  function upload(bytes) {
    python.FS.writeFile(UPLOAD, bytes);
    return UPLOAD;
  }

  return { switchOn, upload, ownerNames, supplied };
}

function beside(name) {
  return new URL(name, import.meta.url).href;
}
