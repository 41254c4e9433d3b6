// A reload keeps who the visitor is. Each tab has its own, so that two tabs can play each other.
const key = `viewer-${location.hash.slice(1, 7)}`;
const picker = document.getElementById("viewer-picker");
picker.addEventListener("change", () => sessionStorage.setItem(key, picker.value), { capture: true });

const send = window.fetch;
window.fetch = (path, options) => {
  if (path !== "/api/pages") return send(path, options);
  return send(path, { ...options, body: JSON.stringify({ viewer_id: sessionStorage.getItem(key) }) });
};
