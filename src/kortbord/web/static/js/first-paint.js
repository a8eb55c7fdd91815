// A classic script, because modules run too late to keep the wrong theme from flashing.
// settings.js does the rest.
try {
  const { theme } = JSON.parse(localStorage.getItem("kortbord.settings") ?? "{}");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked, so the system's theme stands.
}
