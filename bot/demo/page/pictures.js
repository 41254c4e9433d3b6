// An edited message keeps its old picture until the new one has loaded. Otherwise the table would blink,
// and its buttons jump, at every move.
const messages = document.getElementById("channel-message-list");
const lastLoaded = new WeakMap();

messages.addEventListener("load", ({ target }) => {
  if (!target.matches(".gallery-image")) return;
  const message = target.closest("article");
  message.querySelector(".demo-stand-in")?.remove();
  lastLoaded.set(message, target);
}, { capture: true });

new MutationObserver(() => {
  for (const picture of messages.querySelectorAll(".gallery-image")) {
    const old = lastLoaded.get(picture.closest("article"));
    if (old && !old.isConnected) {
      old.classList.add("demo-stand-in");
      picture.before(old);
    }
  }
}).observe(messages, { childList: true, subtree: true });

// A new message has no old picture to keep, so the page changes only once its new pictures are here.
const install = installSnapshot;
let decoded = []; // held, so that the browser keeps them ready

let installing = Promise.resolve();
const failures = new Map(); // by picture
const MOST_FAILURES = 3;

async function fetchPicture(id) {
  try {
    const picture = Object.assign(new Image(), { src: await assets.load(id) });
    await picture.decode();
    return picture;
  } catch {
    failures.set(id, (failures.get(id) ?? 0) + 1);
    return null;
  }
}

async function installWithPictures(snapshot, force) {
  const shown = state.snapshot?.assets;
  if (shown && snapshot?.assets && snapshot.viewerId === state.viewerId) {
    const added = Object.keys(snapshot.assets).filter((id) => !(id in shown));
    assets.update({ ...shown, ...snapshot.assets });
    if (added.length) decoded = await Promise.all(added.map(fetchPicture));
    // A picture is gone once the table has moved on, and the next poll brings the newer one.
    if (added.some((id, at) => !decoded[at] && failures.get(id) < MOST_FAILURES)) return false;
  }
  return install(snapshot, force);
}

// One at a time, since each drops the pictures that it does not know.
installSnapshot = (snapshot, force) => {
  const next = () => installWithPictures(snapshot, force);
  return (installing = installing.then(next, next));
};
