// The list of messages is for debugging a bot, like the buttons that style.css hides.
document.getElementById("preview-shell").classList.add("messages-closed");

// So is the running commentary. It shows only when the demo has ended or cannot be reached.
const status = document.getElementById("action-status");
new MutationObserver(() => {
  const trouble = state.closed || ["error", "uncertain"].includes(state.transport.state);
  status.classList.toggle("demo-trouble", trouble);
}).observe(status, { childList: true });

// The hidden inspector would be redrawn at every move.
renderActivity = () => {};
