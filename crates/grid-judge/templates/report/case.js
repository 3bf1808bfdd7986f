// Copies or saves the input.
const [input, copy, save] = ["input", "copy", "save"].map((id) => document.getElementById(id));

copy.onclick = async () => {
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // A page that is served without HTTPS has no clipboard object.
    input.select();
    if (!document.execCommand("copy")) return;
  }
  copy.textContent = copy.dataset.done;
};

save.onclick = () => {
  const href = URL.createObjectURL(new Blob([input.value]));
  Object.assign(document.createElement("a"), { href, download: "case.in" }).click();
};
