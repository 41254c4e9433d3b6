// Discord counts a relative time down by itself, where simcord writes it once.
const relative = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const readsAsRelative = /^(in .*|.* ago|now|tomorrow|yesterday|(next|last|this) .*)$/;

setInterval(() => {
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    if (!readsAsRelative.test(time.textContent)) continue;
    const seconds = (Date.parse(time.dateTime) - demoNow()) / 1000;
    const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
    const text = relative.format(Math.round(seconds / size), unit);
    if (text !== time.textContent) time.textContent = text;
  }
}, 250);
