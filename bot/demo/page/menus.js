// In Discord, an edited message's menus show the values that the bot sent. simcord goes on showing what was
// last chosen in the menu that had the same place, so its choices are dropped when such a message changes.
const hasMenu = (part) => [3, 5, 6, 7, 8].includes(part.type) || (part.components ?? []).some(hasMenu);
let drawn = "";

const render = renderSnapshot;
renderSnapshot = (snapshot, generation, force) => {
  const wanted = JSON.stringify(Object.values(snapshot.messages).filter(hasMenu));
  // Not while the visitor is choosing or filling in a form, since that would be dropped too.
  if (wanted === drawn || state.dropdown || snapshot.modal) return render(snapshot, generation, force);
  drawn = wanted;
  selections.reset();
  selections.observe(snapshot);
  render(snapshot, generation, true);
};

// A menu of channels, roles or members fetches its options as it opens, and simcord ignores a choice meanwhile.
document.addEventListener("click", async (event) => {
  const option = event.target.closest(".select-option");
  if (!option || !state.pendingAction) return;
  event.stopPropagation();
  while (state.pendingAction) await new Promise(requestAnimationFrame);
  document.getElementById(option.id)?.click();
}, { capture: true });
