// What a test can do to the page, and see of it. It is loaded before the page's own script.
const errors = [];
addEventListener("error", (event) => errors.push(event.message));

const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((element) => element.textContent);
const press = (code) => document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
const click = (id) => document.getElementById(id).click();
const wait = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
const stepNumber = () => parseInt(texts("#count")[0]);

function setControl(id, value) {
  const control = document.getElementById(id);
  control.value = value;
  control.dispatchEvent(new Event("input"));
}

// In hexadecimal, the report passes through the dumped page unescaped.
async function report(read) {
  const result = await read().catch((error) => errors.push(String(error)));
  const bytes = new TextEncoder().encode(JSON.stringify({ result, errors }));
  document.body.dataset.report = [...bytes].map((byte) => byte.toString(16)).join(" ");
}
