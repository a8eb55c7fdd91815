/** Tells how a hint or a review is getting on, when it has to wait for others' to be done. */

import { ngettext } from "../i18n.js";
import { pause } from "../pause.js";
import { hasServer } from "../transport/host.js";

const POLL_MS = 1500;

/**
 * Waits for a job's answer. Meanwhile `tell` gets its place in the queue in words, or null.
 * @template Answer
 * @param {Promise<Answer>} job
 * @param {() => Promise<number | null>} askAhead How many jobs come before it.
 * @param {(place: string | null) => void} tell
 */
export async function withProgress(job, askAhead, tell) {
  let isDone = false;

  async function poll() {
    for (await pause(POLL_MS); !isDone; await pause(POLL_MS)) {
      // The job's own request reports any trouble.
      const ahead = hasServer ? await askAhead().catch(() => null) : null;
      if (isDone) return;
      tell(
        ahead
          ? ngettext(
              "The bots are busy: {n} question is ahead of yours.",
              "The bots are busy: {n} questions are ahead of yours.",
              ahead,
            )
          : null,
      );
    }
  }

  poll();
  try {
    return await job;
  } finally {
    isDone = true;
  }
}
