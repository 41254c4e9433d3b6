// A reload keeps who and where the visitor is. Each tab has its own, so that two tabs can play each other.
const key = `viewer-${location.hash.slice(1, 7)}`;

const render = renderSnapshot;
renderSnapshot = (snapshot, ...how) => {
  render(snapshot, ...how);
  sessionStorage.setItem(key, JSON.stringify({ viewer_id: snapshot.viewerId, target_id: snapshot.channelId }));
};

const send = window.fetch;
window.fetch = (path, options) => {
  if (path !== "/api/pages") return send(path, options);
  return send(path, { ...options, body: sessionStorage.getItem(key) ?? "{}" });
};
