// The demo's own controls. They open over the chat from the toolbar's menu, so a phone loses no room to them.
const menu = document.querySelector(".session-menu");
const make = (tag, fields, ...children) => {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
};
const time = make("p", { id: "demo-time" });
const skips = make("div", { id: "demo-skips" });
const language = make("select", { id: "demo-language" });
const count = make("select", { id: "demo-count" });
const restart = make("button", { id: "demo-restart", onclick: () => use({ restart: true }) }, WORDS.restart);
const outcome = make("p", { id: "demo-outcome", role: "status" });
const controls = make(
  "fieldset",
  { id: "demo-controls" },
  time,
  skips,
  make("label", {}, WORDS.language, language),
  make("label", {}, WORDS["count-label"], count),
  restart,
);
menu.querySelector("summary").textContent = WORDS.controls;
menu.querySelector(".session-menu-popover").prepend(controls, outcome);

async function use(asked) {
  controls.disabled = true;
  outcome.textContent = WORDS.working;
  try {
    const { refusal } = await request("/api/action", "POST", { kind: "toolbar", ...asked });
    session.invalidate(); // a poll that is under way may be from before
    await session.readState();
    outcome.textContent = refusal || (asked.restart ? WORDS.restarted : "");
  } catch {
    outcome.textContent = WORDS.failed;
  }
  controls.disabled = false;
  showTime();
}

for (const [name, select] of Object.entries({ language, count })) {
  select.addEventListener("change", () => use({ [name]: JSON.parse(select.value) }));
}

function offer(select, choices, chosen) {
  if (!select.length) select.append(...choices.map(([value, text]) => new Option(text, JSON.stringify(value))));
  if (!controls.disabled) select.value = JSON.stringify(chosen);
}

const render = renderSnapshot;
renderSnapshot = (snapshot, ...how) => {
  render(snapshot, ...how);
  const shown = snapshot.demoToolbar;
  if (!shown) return;
  const button = ([skip, text]) => make("button", { onclick: () => use({ skip }) }, text);
  if (!skips.children.length) skips.append(...shown.skips.map(button));
  offer(language, shown.languages, shown.language);
  offer(count, shown.counts, shown.count);
};

const written = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeStyle: "short", timeZone: "UTC" });
function showTime() {
  if (menu.open) time.textContent = `${written.format(demoNow())} UTC`;
}
setInterval(showTime, 1000);
menu.addEventListener("toggle", () => {
  if (!controls.disabled) outcome.textContent = "";
  showTime();
});

document.addEventListener("pointerdown", ({ target }) => {
  if (!menu.contains(target)) menu.open = false;
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") menu.open = false;
});
