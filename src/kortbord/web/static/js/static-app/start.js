// The only script that comes straight from the host. It installs the service worker, and has the
// page loaded anew through that, so that all the rest belongs to one release.

(() => {
  const texts = JSON.parse(String(document.getElementById("texts")?.textContent));

  function language() {
    const wishes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
    try {
      wishes.unshift(JSON.parse(localStorage.getItem("kortbord.settings") ?? "{}").language);
    } catch {
      // Storage is blocked, so the browser's languages stand.
    }
    return wishes.find((code) => Object.hasOwn(texts, code)) ?? "en";
  }

  /** @param {string} key */
  const text = (key) => texts[language()][key];

  /** @param {string} key */
  function fail(key) {
    const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
    Object.assign(notice.querySelector("p") ?? {}, { textContent: text(key) });
    Object.assign(notice.querySelector("button") ?? {}, {
      textContent: text("retry"),
      onclick: () => location.reload(),
    });
    notice.hidden = false;
    document.querySelector("#progress")?.remove();
  }

  async function install() {
    const { installing } = await navigator.serviceWorker.register("service-worker.js");
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") fail("unreachable");
    });
    await navigator.serviceWorker.ready;
    location.reload();
  }

  document.documentElement.lang = language();
  Object.assign(document.querySelector("#progress span") ?? {}, { textContent: text("starting") });
  if (!isSecureContext) fail("insecure");
  else if (!navigator.serviceWorker) fail("refused");
  else if (navigator.serviceWorker.controller) {
    const page = new URL("app/static/js/static-app/outer-page.js", document.baseURI).href;
    import(page).then(
      ({ run }) => run({ language, text }),
      () => fail("crashed"),
    );
  } else {
    install().catch(({ name }) => fail(name === "TypeError" ? "unreachable" : "refused"));
  }
})();
