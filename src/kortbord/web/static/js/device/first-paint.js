// A classic script, because modules run too late to keep the wrong theme from flashing.
// settings.js does the rest.
try {
  const { theme, felt } = JSON.parse(localStorage.getItem("kortbord.settings") ?? "{}");
  if (theme) document.documentElement.dataset.theme = theme;
  if (felt) document.documentElement.dataset.felt = felt;
} catch {
  // Storage is blocked, so the system's theme stands.
}
