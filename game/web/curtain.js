// The screen in front of the game. This is inlined in the page, so that it works when nothing else arrives.

window.gachamate = {
  words: {},

  speak(tag) {
    const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    /** @type {Record<string, Record<string, string>>} */
    const all = JSON.parse(part("words").textContent ?? "");
    const known = tag in all ? tag : Object.keys(all).find((own) => own.slice(0, 2) === tag.slice(0, 2).toLowerCase());
    this.words = all[known ?? "en"];
    document.documentElement.lang = known ?? "en";
    part("reload").textContent = this.words["try-again"];
    part("glcanvas").ariaLabel = this.words["page-keys"];
    if (part("reload").hidden) part("status").textContent = part("progress").ariaLabel = this.words["page-loading"];
    history.replaceState({ ...history.state, language: tag }, "");
  },

  probe: () => ({
    screen: "loading",
    idle: false,
    gems: 0,
    skins: 0,
    widgets: [],
    squares: {},
    moves: [],
    texts: [...document.querySelectorAll("#curtain > :is(h2, p, button):not([hidden])")].map(
      (part) => part.textContent ?? "",
    ),
  }),

  halt(reason) {
    const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    // The first failure is the cause of any others.
    if (!part("reload").hidden) return;
    part("status").textContent = this.words[`page-${reason}`];
    part("progress").hidden = true;
    part("curtain").hidden = false;
    part("reload").hidden = false;
    part("reload").onclick = () => location.reload();
    part("reload").focus();
  },
};

gachamate.speak(new URLSearchParams(location.search).get("language") ?? history.state?.language ?? navigator.language);

window.addEventListener(
  "error",
  (event) => {
    if (!(event.target instanceof HTMLScriptElement)) return;
    // The scripts that follow gl.js still run when it is the one that failed, and each calls this.
    Object.assign(window, { miniquad_add_plugin: () => undefined });
    window.gachamate.halt("no-download");
  },
  { capture: true },
);
