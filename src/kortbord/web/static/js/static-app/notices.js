/** What the static app itself says, over the page in its frame. static_app/texts.py has the words. */

/** @typedef {{language: () => string, text: (key: string) => string}} Words */

const TELL_MS = 5000;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export class Notices {
  #text;
  #timer = 0;
  #isFinal = false;
  /** @type {string | undefined} */
  #warning;

  /** @param {Words} words */
  constructor({ text }) {
    this.#text = text;
  }

  /**
   * Shows that something is under way, and how far it has come if that is known.
   * @param {string | null} key Null when it is done.
   * @param {number} [share]
   */
  progress(key, share) {
    part("#progress").hidden = key === null || this.#isFinal;
    part("#progress span").textContent = key && this.#text(key);
    if (share === undefined) part("progress").removeAttribute("value");
    else part("progress").setAttribute("value", String(share));
  }

  /** @param {string} key Said in passing. */
  tell(key) {
    this.#show(key, null, () => {});
    this.#timer = setTimeout(() => this.#hide(), TELL_MS);
  }

  /** @param {string} [key] A trouble that lasts until this is called without one. */
  warn(key) {
    if (key) this.#show(key, null, () => {});
    else if (this.#warning) this.#hide();
    this.#warning = key;
  }

  /** @type {(key: string, action: string, run: () => void) => void} Stays until answered. */
  offer(key, action, run) {
    this.#show(key, action, run);
  }

  /** @type {(key: string, action: string, run: () => void) => void} The app cannot go on. */
  insist(key, action, run) {
    this.#isFinal = false;
    this.#show(key, action, run);
    this.#isFinal = true;
    this.progress(null);
    part("#notice .dismiss").hidden = true;
  }

  /** @type {(key: string, action: string | null, run: () => void) => void} */
  #show(key, action, run) {
    if (this.#isFinal) return;
    clearTimeout(this.#timer);
    part("#notice p").textContent = this.#text(key);
    Object.assign(part("#notice .action"), {
      hidden: action === null,
      textContent: action && this.#text(action),
      onclick: () => {
        this.#hide();
        run();
      },
    });
    Object.assign(part("#notice .dismiss"), {
      hidden: false,
      textContent: this.#text("close"),
      onclick: () => this.#hide(),
    });
    part("#notice").hidden = false;
  }

  #hide() {
    part("#notice").hidden = !this.#isFinal;
  }
}
