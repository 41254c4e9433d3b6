// A command that is typed whole goes to the server as text, which runs it or says what is wrong with it.
const composer = document.getElementById("channel-composer");
const input = document.getElementById("channel-composer-input");
const refusal = Object.assign(document.createElement("p"), { id: "demo-refusal", role: "alert" });
composer.prepend(refusal);

let choosing = false;

composer.addEventListener("input", () => {
  refusal.textContent = "";
  choosing = false;
});
document.getElementById("viewer-picker").addEventListener("change", () => (refusal.textContent = ""));

// Enter completes half a name, or takes the suggestion that the arrows chose. Otherwise it sends.
composer.addEventListener("keydown", (event) => {
  if (event.target !== input || event.isComposing) return;
  if (event.key === "ArrowUp" || event.key === "ArrowDown") choosing = true;
  if (event.key !== "Enter" || event.shiftKey || choosing) return;
  const suggested = [...composer.querySelectorAll(".command-entry strong")].map((each) => each.textContent);
  if (suggested.length && !suggested.includes(input.value.trim().toLowerCase())) return;
  event.preventDefault();
  event.stopPropagation();
  composer.requestSubmit();
}, { capture: true });

// simcord drops what is sent while it is busy with something else.
let retry;
document.addEventListener("submit", (event) => {
  if (event.target !== composer || !actions.admissionBlocked()) return;
  event.preventDefault();
  event.stopPropagation();
  const text = input.value;
  clearTimeout(retry);
  retry = setTimeout(() => input.value === text && composer.requestSubmit(), 50);
}, { capture: true });

const remember = rememberReceipt;
rememberReceipt = (receipt) => {
  if (receipt.refusal) refusal.textContent = receipt.refusal;
  remember(receipt);
};
