// Keeps one whole build for offline use. The builder puts BUILD above this line.

const SCOPE = self.registration.scope;
const FAMILY = `similarius-companion ${SCOPE} `; // other copies may share the origin
const CACHE = FAMILY + BUILD.name;
const INDEX = `${SCOPE}index.html`;
const PATIENCE_MS = 4000;

self.addEventListener("install", (event) => event.waitUntil(keepBuild()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
self.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === SCOPE || address === INDEX) {
    event.respondWith(newestIndex(event.request));
  } else if (BUILD.files.includes(address.slice(SCOPE.length))) {
    event.respondWith(kept(address).then((copy) => copy ?? fetch(event.request)));
  }
});

async function keepBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((name) => new Request(name, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// The index names the build, so asking the host for it first is enough never to be stale.
async function newestIndex(request) {
  const asked = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => undefined), late]);
  if (answer?.ok || answer?.type === "opaqueredirect") return answer;
  return (await kept(INDEX)) ?? asked;
}

async function kept(address) {
  const copy = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html, and a browser will not navigate to a redirected answer.
  return copy?.redirected ? new Response(copy.body, { headers: copy.headers }) : copy;
}
