// This is a classic script, so that it runs where modules cannot and can say what is wrong.

/** @type {(className: string, textContent: string) => void} */
function showOnly(className, textContent) {
  const line = Object.assign(document.createElement("p"), { className, textContent });
  document.getElementById("page")?.replaceChildren(line);
}

if (location.protocol === "file:") {
  showOnly(
    "site-notice",
    "This page was opened as a file, and a browser does not let a file load the puzzles. " +
      "Put the whole folder on a web host. To try it first, run “ladderdb preview .” " +
      "in the folder, and open the address that it prints.",
  );
} else {
  showOnly("site-loading", "Loading…");
  import("./main.js").catch((error) => {
    console.error(error);
    showOnly(
      "site-notice",
      "The games could not be started. Check your connection, then reload this page. " +
        "They need at least Safari 15, Chrome 96 or Firefox 95.",
    );
  });
}
