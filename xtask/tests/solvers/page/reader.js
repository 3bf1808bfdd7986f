// What a test can do to a page, and see of it. The page is in a frame, which can have any size.
var errors = [];
let page = null;

const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 664 };

const loaded = (frame) => new Promise((resolve) => (frame.onload = resolve));

async function visit(number, size = LAPTOP, hash = "") {
  const frame = Object.assign(document.createElement("iframe"), size, { src: `${number}.html${hash}` });
  document.body.replaceChildren(frame);
  await loaded(frame);
  page = frame.contentWindow;
}

async function reload() {
  page.location.reload();
  await loaded(page.frameElement);
}

const all = (selector) => [...page.document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((element) => element.textContent);
const control = (name) => all(`[name=${name}]`)[0];
const click = (name) => control(name).click();
const wait = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
const stepNumbers = () => texts("[name=count]").map((count) => parseInt(count));
const stepNumber = () => stepNumbers()[0];
const box = (element) => element.getBoundingClientRect();

const isInSight = (element) =>
  [0.1, 0.9].every((share) => {
    const { left, top, width, height } = box(element);
    return element.contains(page.document.elementFromPoint(left + share * width, top + share * height));
  });

/** Tells whether the page has taken the key from the browser. */
function press(code, target = page.document.body, modifiers = {}) {
  const send = (type) =>
    target.dispatchEvent(new page.KeyboardEvent(type, { code, ...modifiers, bubbles: true, cancelable: true }));
  const isTaken = !send("keydown");
  send("keyup");
  return isTaken;
}

function setControl(name, value) {
  control(name).value = value;
  for (const type of ["input", "change"]) control(name).dispatchEvent(new page.Event(type, { bubbles: true }));
}

// In hexadecimal, the report passes through the dumped page unescaped.
async function report(read) {
  const result = await visit(0).then(read).catch((error) => errors.push(String(error)));
  const bytes = new TextEncoder().encode(JSON.stringify({ result, errors }));
  document.body.dataset.report = [...bytes].map((byte) => byte.toString(16)).join(" ");
}
