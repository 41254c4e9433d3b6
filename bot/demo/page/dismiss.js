// As in Discord, a private message can be dismissed, and the bot is not told. A dismissed seat comes back
// with the next hand, with "My cards" or with a command.
const messages = document.getElementById("channel-message-list");
const dismissed = new Set();

function dismissButton(message) {
  const button = Object.assign(document.createElement("button"), {
    className: "demo-dismiss",
    textContent: WORDS.dismiss,
  });
  button.addEventListener("click", () => {
    dismissed.add(message.dataset.messageId);
    message.hidden = true;
  });
  return button;
}

new MutationObserver(() => {
  for (const message of messages.querySelectorAll("article:has(.message-ephemeral-note)")) {
    message.hidden = dismissed.has(message.dataset.messageId);
    if (message.querySelector(".demo-dismiss")) continue;
    // Discord puts both on one line, under the message.
    const note = message.querySelector(".message-ephemeral-note");
    note.append(" · ", dismissButton(message));
    message.append(note);
  }
}).observe(messages, { childList: true, subtree: true });
