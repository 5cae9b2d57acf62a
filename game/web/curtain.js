// The screen in front of the game. This is inlined in the page, so that it works when nothing else arrives.

window.gachamate = {
  probe: () => ({
    screen: "loading",
    idle: false,
    gems: 0,
    skins: 0,
    widgets: [],
    squares: {},
    moves: [],
    texts: [...document.querySelectorAll("#curtain > :is(h1, p, button):not([hidden])")].map(
      (part) => part.textContent ?? "",
    ),
  }),

  halt(reason) {
    const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    // The first failure is the cause of any others.
    if (!part("reload").hidden) return;
    part("status").textContent = part("words").dataset[reason] ?? "";
    part("progress").hidden = true;
    part("curtain").hidden = false;
    part("reload").hidden = false;
    part("reload").onclick = () => location.reload();
    part("reload").focus();
  },
};

window.addEventListener(
  "error",
  (event) => {
    if (!(event.target instanceof HTMLScriptElement)) return;
    // The scripts that follow gl.js still run when it is the one that failed, and each calls this.
    Object.assign(window, { miniquad_add_plugin: () => undefined });
    window.gachamate.halt("noDownload");
  },
  { capture: true },
);
