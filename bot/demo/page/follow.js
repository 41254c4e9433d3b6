// Stay at the bottom of the channel until the visitor scrolls up. simcord means to, but mistakes a
// picture that loads late for such a scroll, so its own corrections are switched off.
const timeline = document.getElementById("channel-timeline");
const messages = document.getElementById("channel-message-list");
const scrollTop = Object.getOwnPropertyDescriptor(Element.prototype, "scrollTop");
Object.defineProperty(timeline, "scrollTop", { get: scrollTop.get, set() {} });

let following = true;
let position = 0;
let height = 0;

function follow() {
  if (following) timeline.scrollTo(0, timeline.scrollHeight);
  position = timeline.scrollTop;
  height = timeline.scrollHeight;
}

const sizes = new ResizeObserver(follow);
sizes.observe(timeline);
sizes.observe(messages);
new MutationObserver(follow).observe(messages, { childList: true, subtree: true });

timeline.addEventListener("scroll", () => {
  const atBottom = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 2;
  // The browser also scrolls up by itself, when messages shrink.
  const scrolledUp = timeline.scrollTop < position && timeline.scrollHeight === height;
  following = atBottom || (following && !scrolledUp);
  position = timeline.scrollTop;
});

const waysBack = {
  "channel-composer": "input",
  "viewer-picker": "change",
  "new-messages": "click",
  "demo-channels": "click",
  "demo-skips": "click",
};
for (const [id, event] of Object.entries(waysBack)) {
  document.getElementById(id).addEventListener(event, () => {
    following = true;
    follow();
  });
}

// A tap far up may be answered at the bottom. One that only changes its own message leaves the visitor there.
const PROMPTLY_MS = 3000;
let tap = null;
const newest = () => [...messages.querySelectorAll("article")].at(-1);

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".component-button, .select-option, .modal-actions")) return;
  tap = { at: performance.now(), newest: BigInt(newest()?.dataset.messageId ?? 0) };
}, { capture: true });
for (const event of ["wheel", "touchmove"]) timeline.addEventListener(event, () => (tap = null), { passive: true });

new MutationObserver(() => {
  const last = newest();
  if (!tap || !last || BigInt(last.dataset.messageId) <= tap.newest) return;
  if (!last.querySelector(".message-ephemeral-note") && performance.now() - tap.at > PROMPTLY_MS) return;
  tap = null;
  following = true;
  follow();
}).observe(messages, { childList: true });
