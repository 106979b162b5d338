// Play back the steps that builder/stepper.py recorded from the real function.

for (const stepper of document.querySelectorAll(".stepper")) {
  const pair = stepper.closest(".pair");
  const steps = JSON.parse(stepper.dataset.steps);
  let done = 0;

  function move(by) {
    done = Math.max(0, Math.min(steps.length, done + by));
    const step = steps[done - 1];
    const before = steps[done - 2]?.locals ?? {};
    const line = step && pair.querySelector(`[data-line="${step.line}"]`);
    pair.querySelector(".line.current")?.classList.remove("current");
    lightTerms(pair, line, "current");
    line?.classList.add("current");

    stepper.querySelector(".status").textContent = step
      ? `Step ${done} of ${steps.length}. After the lit line:`
      : "Run it a line at a time: press Step, then use ← and →.";
    const list = stepper.querySelector("dl");
    list.replaceChildren();
    for (const [name, value] of Object.entries(step?.locals ?? {})) {
      list.appendChild(document.createElement("dt")).textContent = name;
      const cell = list.appendChild(document.createElement("dd"));
      cell.textContent = value;
      cell.classList.toggle("changed", done > 1 && value !== before[name]);
    }
  }

  stepper.addEventListener("click", (event) => {
    if (!event.target.dataset.move) return;
    event.target.focus(); // Safari leaves a clicked button unfocused
    move(Number(event.target.dataset.move));
  });
  pair.addEventListener("keydown", (event) => {
    const by = { ArrowRight: 1, ArrowLeft: -1, Home: -Infinity, End: Infinity }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(by);
  });
  move(0);
  stepper.hidden = false;
}
