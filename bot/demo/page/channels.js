// simcord shows one channel. These tabs move between them all, and mark what is unread as Discord does.
const tabs = Object.assign(document.createElement("nav"), { id: "demo-channels" });
document.querySelector(".channel-header").prepend(tabs);
const messages = document.getElementById("channel-message-list");
const glyphs = { channel: "#", thread: "↳", dm: "@" };
let channels = [];
let drawn = "";

// Changing the viewer makes simcord's page start afresh, which is just what a change of channel needs.
function open(id, viewer = state.viewerId) {
  if (viewer) dispatch("viewer", { viewer_id: viewer, channel_id: id });
}

function tab(channel, current) {
  const button = document.createElement("button");
  button.textContent = glyphs[channel.kind] + (channel.name?.split(" · ")[0] ?? WORDS.dms);
  button.className = `demo-${channel.kind}`;
  button.classList.toggle("demo-unread", channel.unread);
  button.setAttribute("aria-current", channel.id === current);
  if (channel.pings) button.dataset.pings = channel.pings;
  button.addEventListener("click", () => channel.id !== current && open(channel.id));
  return button;
}

const render = renderSnapshot;
renderSnapshot = (snapshot, ...how) => {
  render(snapshot, ...how);
  // A thread that is deleted leaves its reader nowhere.
  if (snapshot.status === "access_denied") return open(null, snapshot.viewerId);
  channels = snapshot.demoChannels;
  const listed = channels.filter((each) => !each.archived || each.id === snapshot.channelId);
  const wanted = JSON.stringify([listed, snapshot.channelId]);
  if (wanted === drawn) return;
  drawn = wanted;
  tabs.replaceChildren(...listed.map((each) => tab(each, snapshot.channelId)));
  // On a phone they do not all fit.
  tabs.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
};

messages.addEventListener("click", ({ target }) => {
  const named = channels.findLast((each) => `#${each.name}` === target.closest(".mention")?.textContent);
  if (named) open(named.id);
});

// simcord leaves a channel's mention as it was written when it is in a DM, where Discord makes it a link.
new MutationObserver(() => {
  if (!state.snapshot?.channel.recipient) return;
  const texts = document.createTreeWalker(messages, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const found = /<#(\d+)>/.exec(texts.currentNode.data);
    const named = found && channels.find((each) => each.id === found[1]);
    if (!named) continue;
    const written = texts.currentNode.splitText(found.index);
    written.splitText(found[0].length);
    const link = Object.assign(document.createElement("span"), { className: "mention" });
    link.textContent = `#${named.name}`;
    written.replaceWith(link);
  }
}).observe(messages, { childList: true, subtree: true });
