// The owner's deck and box. The files are parsed in Python, by the command line's own parser.

import { language, quote, say } from "./words.js";

const LONGEST_READ = 1 << 20; // just past the parser's limit, so that it is the one to refuse

const input = document.querySelector("#file");
const restore = document.querySelector("#restore");
const outcome = document.querySelector("#outcome");

export function offerOwnerFiles(loop, { upload, ownerNames, supplied }) {
  document.querySelector("#choose").addEventListener("click", () => input.click());
  document.querySelector("#options").addEventListener("close", () => quote(outcome, ""));

  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    const buffer = await file
      .slice(0, LONGEST_READ)
      .arrayBuffer()
      .catch(() => null);
    input.value = ""; // so that the same file, once mended, can be chosen again
    const path = buffer && upload(new Uint8Array(buffer));
    const refusal = path ? loop.order("load_owner_file", file.name, path) : undefined;
    outcome.classList.toggle("refused", refusal !== null);
    if (refusal) quote(outcome, refusal[language()]);
    else say(outcome, refusal === null ? "loaded" : "unreadable");
    outcome.scrollIntoView({ block: "nearest" });
  });

  restore.addEventListener("click", () => {
    const defaults = Object.values(ownerNames).map((name) => [name, supplied[name] ?? null]);
    loop.order("replace_files", Object.fromEntries(defaults));
    outcome.classList.remove("refused");
    say(outcome, "restored");
    outcome.scrollIntoView({ block: "nearest" });
  });
}

export function showOwnerFiles(files, { ownerNames, supplied }) {
  for (const [kind, name] of Object.entries(ownerNames)) {
    say(document.querySelector(`[data-owned="${kind}"]`), name in files ? "own" : "standard");
  }
  restore.disabled = Object.values(ownerNames).every((name) => files[name] === supplied[name]);
}
