// Steps each player of the page through its runs, by buttons, by keys and by the page's address.

const SECONDS_A_STEP = 1.2;

// Keys go by their place on the keyboard, so that N and P also work while typing Hangul.
const CONTROLS = [
  { button: "first", key: "Home", act: (player) => player.goTo(0) },
  { button: "back", key: "ArrowLeft", act: (player) => player.goTo(player.current - 1) },
  { button: "play", key: "Space", act: (player) => player.playOrPause() },
  { button: "forward", key: "ArrowRight", act: (player) => player.goTo(player.current + 1) },
  { button: "last", key: "End", act: (player) => player.goTo(player.last) },
  { button: "previous", key: "KeyP", act: (player) => player.goTo(player.previousMilestone) },
  { button: "next", key: "KeyN", act: (player) => player.goTo(player.nextMilestone) },
  { button: "bookmark", key: "KeyW", act: (player) => player.goTo(player.lesson.openingStep) },
  { button: "enlarge", act: (player) => player.toggleEnlarged() },
];

// With Shift, the arrows move a zoomed map by so many cells.
const PANS = { ArrowLeft: { right: -3 }, ArrowRight: { right: 3 }, ArrowUp: { down: -3 }, ArrowDown: { down: 3 } };

/** The steps that the address names, as in `#step=12`, by their players' ids. */
const addressedSteps = () => new URLSearchParams(location.hash.slice(1));

class Player {
  timer = null;
  isEnlarged = false;

  constructor(root) {
    this.root = root;
    this.lesson = JSON.parse(root.querySelector("script").textContent);
    this.last = Math.max(...this.lesson.runs.map((steps) => steps.length)) - 1;
    [this.placeholder, ...this.options] = this.control("milestones").options;
    this.menuTitle = this.placeholder.text;
    this.milestones = this.options.map(({ value }) => Number(value));
    this.maps = [...root.querySelectorAll(".pane")].map((pane) => new MapView(pane, root.id, this.lesson));

    this.control("slider").max = this.last;
    for (const name of ["previous", "milestones", "next"]) {
      this.control(name).hidden = this.milestones.length === 0;
    }
    this.listen();
    this.show(this.lesson.openingStep);
    this.followAddress();
  }

  control(name) {
    return this.root.querySelector(`[name=${name}]`);
  }

  listen() {
    for (const { button, act } of CONTROLS) {
      this.control(button)?.addEventListener("click", () => act(this));
      // A clicked button must not keep the focus, or the space bar would press it again.
      this.control(button)?.addEventListener("mousedown", (event) => event.preventDefault());
    }
    for (const name of ["slider", "milestones"]) {
      this.control(name).addEventListener("input", ({ target }) => this.goTo(Number(target.value)));
    }
    // Browsers ration changes of the address, so a drag writes it only at its end.
    for (const type of ["click", "change"]) {
      for (const controls of this.root.querySelectorAll("nav, .bookmark")) {
        controls.addEventListener(type, () => this.writeAddress());
      }
    }
    addEventListener("hashchange", () => this.followAddress());
    new ResizeObserver(() => this.show(this.current)).observe(this.maps[0].pane, { box: "border-box" });
  }

  // ---- Showing a step

  show(number) {
    this.current = Math.max(0, Math.min(number, this.last));
    this.control("slider").value = this.current;
    this.control("count").value = `${this.current + 1} / ${this.last + 1}`;
    this.showPlaceInMenu();
    this.root.classList.toggle("enlarged", this.isEnlarged);
    this.root.classList.toggle("at-bookmark", this.current === this.lesson.openingStep);
    this.root.querySelectorAll(".run").forEach((figure, index) => {
      const steps = this.lesson.runs[index].slice(0, this.current + 1);
      this.tell(figure, steps);
      this.maps[index].draw(steps.at(-1) ?? {}, replay(this.lesson.pieces, steps), this.isEnlarged);
    });
    // Only now is it known how much room the words leave.
    this.control("enlarge").hidden = !this.isEnlarged && !this.maps[0].isCramped;
  }

  /** Between two milestones the menu gets an entry of its own, so that both can still be chosen. */
  showPlaceInMenu() {
    const { placeholder } = this;
    const passed = this.options.findLast(({ value }) => Number(value) <= this.current);
    const isAtIt = Number(passed?.value) === this.current;
    placeholder.text = passed ? `${passed.text} …` : this.menuTitle;
    placeholder.hidden = isAtIt || !passed;
    passed?.after(placeholder);
    (isAtIt ? passed : placeholder).selected = true;
  }

  /** Puts the last of `steps` into words. */
  tell(figure, steps) {
    const part = (name) => figure.querySelector(`.${name}`);
    const step = steps.at(-1) ?? {};
    part("answer").textContent = step.answer === undefined ? "" : `${this.lesson.answerWord}: ${step.answer}`;
    part("status").textContent = step.status ?? "";
    part("gauge").hidden = step.gauge === undefined;
    part("gauge").value = step.gauge ?? 0;
    part("sentence").textContent = step.sentence ?? "";
    part("labels").replaceChildren();
    for (const label of new Set(step.marks?.map(([, label]) => label))) {
      if (label) add(part("labels"), "li", { class: frameOf(step, label) }, label);
    }
    part("log").replaceChildren();
    for (const line of steps.flatMap(({ log }) => log ?? [])) add(part("log"), "li", {}, line);
    part("log").scrollTop = part("log").scrollHeight;
  }

  toggleEnlarged() {
    this.isEnlarged = !this.isEnlarged;
    this.control("enlarge").setAttribute("aria-pressed", this.isEnlarged);
    this.show(this.current);
  }

  pan(way) {
    for (const map of this.maps) map.pan(way);
  }

  // ---- Moving

  get previousMilestone() {
    return this.milestones.findLast((number) => number < this.current) ?? 0;
  }

  get nextMilestone() {
    return this.milestones.find((number) => number > this.current) ?? this.last;
  }

  goTo(number) {
    this.pause();
    this.show(number);
  }

  playOrPause() {
    if (this.timer !== null) return this.pause();
    if (this.current === this.last) this.show(0);
    this.play();
  }

  play() {
    this.root.classList.add("playing");
    this.timer = setTimeout(() => {
      this.show(this.current + 1);
      if (this.current < this.last) this.play();
      else this.pause();
      this.writeAddress();
    }, (1000 * SECONDS_A_STEP) / this.control("speed").value);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.root.classList.remove("playing");
  }

  // ---- The address, which keeps the step for a reload or a link

  writeAddress() {
    const steps = new URLSearchParams([...addressedSteps()].filter(([, number]) => number));
    steps.set(this.root.id, this.current + 1);
    history.replaceState(null, "", `#${steps}`);
  }

  followAddress() {
    const number = parseInt(addressedSteps().get(this.root.id));
    if (Number.isNaN(number)) return;
    this.goTo(number - 1);
    this.root.scrollIntoView();
  }

  // ---- The keys

  /** How much of the player is in view: 1 if all of it is, or if it fills the window. */
  get shareInView() {
    const { top, bottom, height } = this.root.getBoundingClientRect();
    return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
  }
}

const players = [...document.querySelectorAll(".player")].map((root) => new Player(root));

/** What a key does to a player, if anything. */
function actOf({ code, shiftKey }, player) {
  if (!shiftKey) return CONTROLS.find(({ key, button }) => key === code && player.control(button))?.act;
  if (code in PANS && player.isEnlarged) return () => player.pan(PANS[code]);
}

/** The player that a key is for and what it does, if anything. Other keys are left to the page. */
function meantBy(event) {
  const { code, target, ctrlKey, metaKey, altKey } = event;
  const isTyping = target.matches("input, select, textarea") && !target.closest(".player");
  const presses = code === "Space" && target.matches("button, summary");
  if (isTyping || presses || ctrlKey || metaKey || altKey) return {};
  const inView = players.filter((player) => player.shareInView >= 0.5);
  const [player] = inView.sort((a, b) => b.shareInView - a.shareInView);
  const act = player && actOf(event, player);
  return act ? { player, act } : {};
}

document.addEventListener("keydown", (event) => {
  const { player, act } = meantBy(event);
  if (!player) return;
  event.preventDefault();
  act(player);
});
// A key that is held down writes the address only as it comes up.
document.addEventListener("keyup", (event) => meantBy(event).player?.writeAddress());
