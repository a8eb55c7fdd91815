/**
 * The frame in which the ordinary pages run. `app/pads` in it is `#/pads` in the address bar, which
 * any host can serve.
 * @import { Answer, HeaderList, Python, Question } from "./python.js"
 */

import { download } from "./download.js";

/**
 * What the page in the frame gets in place of a network.
 * @typedef {object} StaticApp
 * @property {string} root What goes before a path.
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {(path: string, protocols: string[], onEvent: (event: string | number) => void) => () => void} openSocket
 *   Returns the function that closes it.
 * @property {(notice?: string) => void} restart
 */

export class Frame {
  #element = document.createElement("iframe");
  #python;
  #language;
  #root;
  #hasAskedToPersist = false;

  /**
   * @param {Python} python
   * @param {() => string} language
   * @param {StaticApp["restart"]} restart
   */
  constructor(python, language, restart) {
    this.#python = python;
    this.#language = language;
    this.#root = `${python.address}app`;
    /** @type {StaticApp} */
    const staticApp = {
      root: this.#root,
      fetch: (path, init) => this.#fetch(path, init),
      openSocket: (target, protocols, onEvent) => {
        const headers = this.#withLanguage([]);
        const close = python.openSocket({ target, headers, protocols: [...protocols] }, onEvent);
        this.#element.contentWindow?.addEventListener("pagehide", close);
        return close;
      },
      restart,
    };
    Object.assign(this.#element, { staticApp, name: "pages", title: "Kortbord" });
  }

  open() {
    navigator.serviceWorker.onmessage = async ({ data: { question }, ports: [port] }) => {
      if (!question || !this.#element.isConnected) return;
      const headers = this.#withLanguage(question.headers);
      port.postMessage(await this.#answer({ ...question, headers }));
    };
    addEventListener("hashchange", () => {
      if (this.#wanted() !== this.#shown()) {
        this.#element.contentWindow?.location.replace(this.#root + this.#wanted());
      }
    });
    this.#element.addEventListener("load", () => this.#follow());
    this.#element.src = this.#root + this.#wanted();
    document.body.append(this.#element);
  }

  close() {
    this.#element.remove();
  }

  #wanted() {
    return location.hash.startsWith("#/") ? location.hash.slice(1) : "/";
  }

  #shown() {
    return this.#element.contentWindow?.location.href.split("#")[0].slice(this.#root.length);
  }

  /** Keeps the address bar and the title as the page has them, and saves its files. */
  #follow() {
    const page = this.#element.contentWindow;
    if (!page || !this.#element.contentDocument) return;
    const mirror = () => {
      const path = this.#shown();
      const address = this.#python.address + (path === "/" ? "" : `#${path}`);
      // Safari refuses more than a hundred changes of history in a few seconds.
      if (address !== location.href) history.replaceState(null, "", address);
      document.title = page.document.title;
    };
    const replaceState = page.history.replaceState.bind(page.history);
    page.history.replaceState = (...change) => {
      replaceState(...change);
      mirror();
    };
    new MutationObserver(mirror).observe(page.document.head, { childList: true, subtree: true });
    mirror();
    page.addEventListener("click", (event) => this.#download(event));
    page.focus();
  }

  /** A browser would ask the host for a download, past the service worker. */
  async #download(/** @type {MouseEvent} */ event) {
    const link = /** @type {HTMLAnchorElement | undefined} */ (
      event.composedPath().find((/** @type {any} */ node) => node.matches?.("a[download]"))
    );
    if (event.defaultPrevented || !link?.href.startsWith(this.#root)) return;
    event.preventDefault();
    const headers = this.#withLanguage([]);
    const response = await this.#fetch(link.href.slice(this.#root.length), { headers });
    if (!response.ok) return this.#element.contentWindow?.location.assign(link.href);
    const name = link.download || fileName(response) || link.pathname.split("/").at(-1);
    download(String(name), await response.blob());
  }

  /** @type {StaticApp["fetch"]} */
  async #fetch(target, { method = "GET", headers, body }) {
    if (method !== "GET" && !this.#hasAskedToPersist) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.();
    }
    const content = await new Response(body).arrayBuffer();
    const listed = [...new Headers(headers)];
    const answer = await this.#answer({ method, target, headers: listed, body: content });
    return new Response(answer.body, answer);
  }

  /** @type {(question: Question) => Promise<Answer>} */
  async #answer(question) {
    const answer = (await this.#readyMade(question)) ?? (await this.#python.answer(question));
    const headers = new Headers(answer.headers);
    if (!headers.get("content-type")?.startsWith("text/html")) return answer;
    // Templates escape quotation marks, so these are attributes and never someone's text.
    const html = await new Response(answer.body).text();
    const body = html.replace(/ (href|src)="\/(?!\/)/g, (_, name) => ` ${name}="${this.#root}/`);
    headers.delete("content-length");
    headers.set("content-security-policy", String(document.body.dataset.policy));
    return { status: answer.status, headers: [...headers], body };
  }

  /** @type {(question: Question) => Promise<Answer | null>} A page from the build, for the wait. */
  async #readyMade({ method, target }) {
    if (this.#python.isReady || method !== "GET" || !/^\/[a-z-]*$/.test(target)) return null;
    const page = await fetch(`${this.#root}/ready-made/${this.#language()}${target}.html`);
    if (page.status !== 200) return null;
    return { status: 200, headers: [...page.headers], body: await page.text() };
  }

  /** @type {(headers: HeaderList) => HeaderList} */
  #withLanguage(headers) {
    const others = headers.filter(([name]) => name !== "accept-language");
    return [...others, ["accept-language", this.#language()]];
  }
}

/** @param {Response} response */
function fileName({ headers }) {
  const disposition = headers.get("content-disposition") ?? "";
  const encoded = /filename\*=utf-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(disposition)?.[1];
}
