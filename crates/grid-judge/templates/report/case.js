// Copies or saves each input.

async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.textContent);
    return true;
  } catch {
    // A page that is served without HTTPS has no clipboard object.
    getSelection().selectAllChildren(input);
    return document.execCommand("copy");
  }
}

function save(input) {
  const href = URL.createObjectURL(new Blob([input.textContent]));
  Object.assign(document.createElement("a"), { href, download: "case.in" }).click();
}

for (const box of document.querySelectorAll(".input")) {
  const input = box.querySelector("pre");
  const copyButton = box.querySelector("[name=copy]");
  copyButton.addEventListener("click", async () => {
    if (await copy(input)) copyButton.textContent = copyButton.dataset.done;
  });
  box.querySelector("[name=save]").addEventListener("click", () => save(input));
  // A clicked button must not keep the focus, or it would take the player's space bar.
  for (const button of box.querySelectorAll("button")) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
}
